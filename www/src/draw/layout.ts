import type { Size } from "../model/timeline";

/** The side of a cell, in the units of every drawing. */
export const CELL = 100;

/** A place in drawing units or in cells; unlike a cell, it may be fractional. */
export interface Point {
  x: number;
  y: number;
}

/** Where things are in the picture of a board. */
export interface Layout {
  size: Size;
  width: number;
  height: number;
  /** The top left corner of the cells. */
  left: number;
  top: number;
  /** The middle of a cell. */
  centre(cell: Point): Point;
}

/** Coordinates are carved in the frame, so they widen it. */
export function boardLayout(size: Size, coordinates = false): Layout {
  const side = coordinates ? 46 : 24;
  const top = 46;
  const bottom = coordinates ? 58 : 36;
  return {
    size,
    width: size.width * CELL + 2 * side,
    height: size.rows * CELL + top + bottom,
    left: side,
    top,
    centre: ({ x, y }) => ({ x: side + (x + 0.5) * CELL, y: top + (size.rows - y - 0.5) * CELL }),
  };
}
