/** A stack with its surroundings, cut into cells that are counted from the stack's lower left. */
import { type Face, facesOf, partDifference, wholeDifference } from "./faces";
import { best, mean, range, share, sum } from "./maths";
import { blur, type Pyramid } from "./raster";
import type { Stack } from "./stacks";
import { type Square, surveyOf } from "./survey";
import { type Cell, type Frame, LARGEST, PANEL_DE_PON, RUN, type Size } from "./types";
import { SIDE, STRETCH, seenShare, type View, viewOf } from "./view";

export interface Scene {
  readonly view: View;
  /** The stack's height in a column; 0 outside it. */
  height(x: number): number;
  /** The number of the stack's columns. */
  readonly span: number;
  square(cell: Cell): Square;
  face(cell: Cell): Face;
  /** How much of a cell is in the picture. */
  seen(cell: Cell): number;
  /** Where a board lies in the picture, if its first column is `left`. */
  frame(left: number, size: Size): Frame;
}

/** The cells kept on each side of the stack: enough for any board that holds it, and its walls. */
const AROUND = { side: LARGEST.width + 1, above: LARGEST.rows + 3, below: 3 };
/** Two cells of which some half differs less than this are the same block. */
const SAME_HALF = 0.25;

export function sceneOf(pyramid: Pyramid, stack: Stack): Scene {
  const scene = cut(pyramid, centred(pyramid, stack));
  if (hasIncomingRow(scene)) {
    // The stack may have taken in the frame under that row too.
    const above = raised(scene, 1);
    return hasIncomingRow(above) ? raised(above, 1) : above;
  }
  return hasRowBelow(scene) ? raised(scene, -1) : scene;
}

/** The cells of the stack. */
export function blocksOf({ span, height }: Scene): Cell[] {
  return range(0, span).flatMap((x) => range(0, height(x)).map((y) => ({ x, y })));
}

function cut(pyramid: Pyramid, stack: Stack): Scene {
  const { across, down, heights } = stack;
  const [left, top] = [stack.left - AROUND.side * across, stack.bottom - AROUND.above * down];
  const columns = heights.length + 2 * AROUND.side;
  const view = viewOf(pyramid, { across, down, left, top }, columns, AROUND.above + AROUND.below);
  // A survey leaves out the cells along the edge of its view.
  const survey = surveyOf(view, blur(view.raster), { x: 0, y: 0 });
  const square = ({ x, y }: Cell): Square => survey[x + AROUND.side - 1][AROUND.above - 2 - y];
  const frame = (first: number, { width, rows }: Size, floor = 0): Frame => ({
    left: stack.left + first * across,
    right: stack.left + (first + width) * across,
    top: stack.bottom - (floor + rows) * down,
    bottom: stack.bottom - floor * down,
  });
  return {
    view,
    height: (x) => heights[x] ?? 0,
    span: heights.length,
    square,
    face: facesOf(pyramid, ({ x, y }) => frame(x, { width: 1, rows: 1 }, y)),
    seen: (cell) => seenShare(view, square(cell).x, square(cell).y),
    frame,
  };
}

/** The same scene with its floor `by` rows higher. */
function raised(scene: Scene, by: number): Scene {
  const old = ({ x, y }: Cell): Cell => ({ x, y: y + by });
  const lift = by * scene.view.down;
  return {
    ...scene,
    height: (x) => (scene.height(x) > 0 ? scene.height(x) - by : 0),
    square: (cell) => scene.square(old(cell)),
    face: (cell) => scene.face(old(cell)),
    seen: (cell) => scene.seen(old(cell)),
    frame(left, size) {
      const frame = scene.frame(left, size);
      return { ...frame, top: frame.top - lift, bottom: frame.bottom - lift };
    },
  };
}

/** Moves a stack's cells so that the edges in them lie evenly about their middles. */
function centred(pyramid: Pyramid, stack: Stack): Stack {
  const { across, down, heights } = stack;
  const rows = Math.max(...heights);
  const origin = { across, down, left: stack.left - across, top: stack.top - down };
  const { upright, level, raster } = viewOf(pyramid, origin, heights.length + 2, rows + 2);
  const starts = heights.flatMap((height, x) =>
    range(0, height).map((y) => ((rows - y) * raster.width + x + 1) * SIDE),
  );
  const shift = (edge: Float32Array, over: number, along: number): number => {
    const strength = (depth: number): number =>
      sum(
        starts.flatMap((start) =>
          [-STRETCH, 0].map((from) =>
            Math.sqrt(edge[start + depth * over + (SIDE / 2 + from) * along]),
          ),
        ),
      );
    const profile = new Map(range(-6, SIDE + 7).map((depth) => [depth, strength(depth)]));
    const at = (depth: number): number => profile.get(depth) ?? 0;
    // In half samples: the edges near the two sides should mirror each other.
    const mismatch = (halves: number): number =>
      mean(
        range(0, 6).map((i) => {
          const depth = i - 1 + (halves >> 1);
          return Math.abs(at(depth) - at(SIDE + halves - depth));
        }),
      );
    return (
      best(range(-3, 4), (halves) => -mismatch(halves) * (1 + Math.abs(halves) / 6)) / (2 * SIDE)
    );
  };
  const [dx, dy] = [shift(upright, 1, raster.width) * across, shift(level, raster.width, 1) * down];
  return {
    ...stack,
    left: stack.left + dx,
    right: stack.right + dx,
    top: stack.top + dy,
    bottom: stack.bottom + dy,
  };
}

/** The share of the cells at the foot of the stack's columns, in row `y`, that recur above it. */
function recurring(scene: Scene, y: number): number {
  const above = blocksOf(scene).filter((cell) => cell.y > y && scene.square(cell).evidence > 0);
  const row = range(0, scene.span).filter((x) => scene.height(x) > 0);
  return share(row, (x) =>
    above.some((cell) => partDifference(scene.face({ x, y }), scene.face(cell)) < SAME_HALF),
  );
}

/** Whether the lowest row is Panel de Pon's next one, which is dimmed and not yet in play. */
function hasIncomingRow(scene: Scene): boolean {
  const blocks = blocksOf(scene);
  const [lowest, rest] = [blocks.filter(({ y }) => y === 0), blocks.filter(({ y }) => y > 0)];
  if (rest.length < RUN) return false;
  // A strip of the frame is the same all along. So is a row of tiles that differ only in a small
  // glyph, but those recur above.
  const alike = (a: Cell, b: Cell): boolean =>
    wholeDifference(scene.face(a), scene.face(b)) < SAME_HALF;
  const isStrip = ({ x, y }: Cell): boolean =>
    [x - 1, x + 1].every((beside) => alike({ x, y }, { x: beside, y })) &&
    !rest.some((cell) => alike({ x, y }, cell));
  if (lowest.filter(isStrip).length >= Math.max(2, lowest.length / 3)) return true;
  if (lowest.length < PANEL_DE_PON.width - 1) return false;
  const vigour = (cells: Cell[]): number =>
    mean(
      cells
        .map((cell) => scene.square(cell).face)
        .map(({ colour, contrast }) => Math.hypot(...colour) + contrast),
    );
  const dimmed = vigour(lowest) < 0.85 * vigour(rest);
  return recurring(scene, 0) < (dimmed ? 0.4 : 0.1) && (dimmed || rest.length >= lowest.length);
}

/** Whether the row under the stack is one of blocks too, but partly shaded or covered. */
function hasRowBelow(scene: Scene): boolean {
  return scene.seen({ x: 0, y: -1 }) > 0.5 && recurring(scene, -1) > 0.6;
}
