/** The middle of a cell in enough detail to tell two glyphs apart, and how two of them differ. */
import {
  blur,
  CHANNELS,
  difference,
  type Patch,
  type Pyramid,
  patchOf,
  resample,
  scaleOf,
} from "./raster";
import type { Cell, Frame } from "./types";

/** A patch at the middle of a cell, then the same moved a little in each of eight directions. */
export type Face = readonly Patch[];

const DETAIL = 24;
const PATCH = { side: 8, step: 2, start: 4 };
const NUDGES = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
/** Nothing is learnt from knowing how much more than this two faces differ. */
const UNRELATED = 1;

/** Cuts each cell's face when it is first asked for. */
export function facesOf(pyramid: Pyramid, frameOf: (cell: Cell) => Frame): (cell: Cell) => Face {
  const faces = new Map<string, Face>();
  return (cell) => {
    const key = `${cell.x} ${cell.y}`;
    const face = faces.get(key) ?? faceOf(pyramid, frameOf(cell));
    faces.set(key, face);
    return face;
  };
}

function faceOf(pyramid: Pyramid, frame: Frame): Face {
  const raster = blur(resample(pyramid, frame, DETAIL, DETAIL));
  const { side, step, start } = PATCH;
  return NUDGES.map(({ x, y }) => patchOf(raster, start + x, start + y, side, step));
}

/** 0 for copies, up to 1. Hand-drawn grids are uneven, so the faces may be slightly apart. */
export function wholeDifference([middle]: Face, other: Face): number {
  return other.reduce((least, patch) => difference(middle, patch, least), UNRELATED);
}

/** The same for the half that differs least, as a cursor or an arrow may cover the rest. */
export function partDifference([middle]: Face, other: Face): number {
  const { side } = PATCH;
  const parts = new Float32Array(5);
  let least = UNRELATED;
  for (const patch of other) {
    parts.fill(0);
    for (let y = 0, at = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        let squares = 0;
        for (const end = at + CHANNELS; at < end; at++) {
          squares += (middle.values[at] - patch.values[at]) ** 2;
        }
        parts[x < side / 2 ? 0 : 1] += squares;
        parts[y < side / 2 ? 2 : 3] += squares;
        // A diamond in the middle, which holds 24 of the 64 samples where a half holds 32.
        if (Math.abs(2 * x + 1 - side) + Math.abs(2 * y + 1 - side) < side)
          parts[4] += (squares * 32) / 24;
      }
    }
    const typical = Math.sqrt(
      Math.min(parts[0], parts[1], parts[2], parts[3], parts[4]) / ((side * side) / 2),
    );
    least = Math.min(least, typical / scaleOf(middle, patch));
  }
  return least;
}
