/** A stack with its surroundings, cut into cells that are counted from the stack's lower left. */
import { type Face, facesOf } from "./faces";
import { range } from "./maths";
import { blur, type Pyramid } from "./raster";
import type { Stack } from "./stacks";
import { type Square, surveyOf } from "./survey";
import { type Cell, cellsUnder, type Frame, LARGEST, type Size } from "./types";
import { seenShare, type View, viewOf } from "./view";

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

export function sceneOf(pyramid: Pyramid, stack: Stack): Scene {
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

/** The cells of the stack. */
export function blocksOf({ span, height }: Scene): Cell[] {
  return cellsUnder(range(0, span).map(height));
}

/** The same scene with its floor `by` rows higher. */
export function raised(scene: Scene, by: number): Scene {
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
