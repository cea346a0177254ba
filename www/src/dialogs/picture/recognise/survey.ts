/** Cuts a view into cells, and judges how much each looks like a block. */
import { ramp, range, share } from "./maths";
import { difference, type Patch, patchOf, type Raster } from "./raster";
import type { Point } from "./repeats";
import { RUN } from "./types";
import { outlineOf, SIDE, seenShare, type View } from "./view";

/** A cell of a view. Columns count from the left, and rows from the top. */
export interface Square {
  readonly column: number;
  readonly row: number;
  /** Its first sample in the view. */
  readonly x: number;
  readonly y: number;
  readonly outline: number;
  /** Its middle, which neither a cursor nor a neighbour reaches. */
  readonly face: Patch;
  /** The longest line of copies, across or down, that it is in. */
  line: number;
  /** Whether it is part of a background that repeats with the cells, or that is flat. */
  pattern: boolean;
  /** Positive for a block, up to about 0.7; negative for background. */
  evidence: number;
}

/** Squares by column, then by row. */
export type Survey = readonly (readonly Square[])[];

/** The differences at which two faces are surely copies, and surely not. */
export const COPY = { sure: 0.17, never: 0.45 };
/** The outlines below which a cell is surely no block, and above which it may well be one. */
const OUTLINE = { none: 0.3, full: 0.65 };
/** What is taken from each cell's evidence, so that only a clear block adds to a stack. */
const THRESHOLD = 0.33;

/** `phase` is where cells start, in samples. `soft` is the view's raster, blurred. */
export function surveyOf(view: View, soft: Raster, phase: Point): Survey {
  const starts = (first: number, size: number): number[] =>
    range(0, size / SIDE)
      .map((index) => first + index * SIDE)
      .filter((start) => start >= 2 && start + SIDE + 2 < size);
  const survey = starts(phase.x, soft.width).map((x, column) =>
    starts(phase.y, soft.height).map((y, row) => {
      const face = patchOf(soft, x + 4, y + 4, 5, 2);
      return {
        column,
        row,
        x,
        y,
        outline: outlineOf(view, x, y),
        face,
        line: 1,
        pattern: false,
        evidence: -THRESHOLD,
      };
    }),
  );
  markPatterns(survey, (square) => seenShare(view, square.x, square.y) > 0.7);
  const all = survey.flat();
  const likely = all.filter((square) => !square.pattern && framed(square) + shaped(square) > 0);
  for (const square of likely) {
    let [tile, gem] = [0, 0];
    for (const other of likely) {
      const unlike =
        other === square ? COPY.never : difference(square.face, other.face, COPY.never);
      tile = Math.max(tile, ramp(unlike, COPY.never, COPY.sure) * Math.sqrt(framed(other)));
      gem = Math.max(gem, ramp(unlike, 1.5 * COPY.sure, COPY.sure / 2));
    }
    const atRest = square.line >= RUN ? 0.3 : 1;
    square.evidence += Math.max(
      framed(square) * (0.3 + 0.7 * tile * atRest),
      0.65 * shaped(square) * gem * atRest,
    );
  }
  for (const square of all) if (square.pattern) square.evidence = -2 * THRESHOLD;
  return survey;
}

/** From 0 to 1, how well a square is outlined, as a tile is. */
function framed({ outline }: Square): number {
  return ramp(outline, OUTLINE.none, OUTLINE.full);
}

/** From 0 to 1, how much there is to see in a square that may have no outline, as a gem has none. */
function shaped({ face, outline }: Square): number {
  return ramp(face.contrast, 8, 20) * ramp(outline, 0.1, OUTLINE.none);
}

/** Marks what repeats more than blocks at rest can, and whatever looks like that. */
function markPatterns(survey: Survey, isSeen: (square: Square) => boolean): void {
  const all = survey.flat().filter(isSeen);
  // Compression leaves blotches on what is flat, while tiles may differ in no more than a glyph.
  const isCopy = (a: Square, b: Square): boolean => {
    const most = 0.25 - 0.13 * ramp(Math.max(a.face.contrast, b.face.contrast), 6, 16);
    return difference(a.face, b.face, most) < most;
  };
  const line = (square: Square, dx: number, dy: number): number => {
    let length = 1;
    for (const way of [1, -1]) {
      for (let steps = way; length < 2 * RUN; steps += way, length++) {
        const other = survey[square.column + steps * dx]?.[square.row + steps * dy];
        if (!other || !isSeen(other) || !isCopy(square, other)) break;
      }
    }
    return length;
  };
  for (const square of all) square.line = Math.max(line(square, 1, 0), line(square, 0, 1));
  // A chequered background, or a wallpaper, repeats every other cell.
  const repeating = new Set(
    all.filter(
      (square) => square.line >= RUN || Math.min(line(square, 2, 0), line(square, 0, 2)) >= RUN,
    ),
  );
  const patterns = [...repeating].filter((square) => {
    if (square.line >= 2 * RUN) return true;
    // A level in play may show one run. Six or more copies, most of them in lines, are background.
    const copies = all.filter((other) => isCopy(square, other));
    return copies.length >= 2 * RUN && share(copies, (other) => repeating.has(other)) > 0.7;
  });
  for (const square of all) {
    square.pattern = patterns.some((other) => isCopy(square, other));
  }
}
