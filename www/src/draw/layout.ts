import type { Size, Timeline } from "../model/timeline";

/** The side of a cell, in the units of every drawing. */
export const CELL = 100;

/** A place in drawing units or in cells; unlike a cell, it may be fractional. */
export interface Point {
  x: number;
  y: number;
}

/** The part of a board that is shown: `width` columns from column `x`, and the lowest `rows`. */
export interface Crop extends Size {
  x: number;
}

/** Where things are in the picture of a board. */
export interface Layout {
  /** How many columns and rows are shown. */
  size: Size;
  /** The leftmost column that is shown: 0, unless given. */
  firstColumn?: number;
  width: number;
  height: number;
  /** The top left corner of the cells. */
  left: number;
  top: number;
  /** The middle of a cell. */
  centre(cell: Point): Point;
}

/** The room for the frame around the cells, in drawing units. */
export interface Margins {
  side: number;
  top: number;
  bottom: number;
}

const MARGINS: Margins = { side: 24, top: 46, bottom: 36 };

/** Coordinates are carved in the frame, so they widen a narrow one. */
export function boardLayout(shown: Size | Crop, coordinates = false, margins = MARGINS): Layout {
  const { width, rows } = shown;
  const firstColumn = "x" in shown ? shown.x : 0;
  const side = Math.max(margins.side, coordinates ? 46 : 0);
  const { top } = margins;
  const bottom = Math.max(margins.bottom, coordinates ? 58 : 0);
  return {
    size: { width, rows },
    firstColumn,
    width: width * CELL + 2 * side,
    height: rows * CELL + top + bottom,
    left: side,
    top,
    centre: ({ x, y }) => ({
      x: side + (x - firstColumn + 0.5) * CELL,
      y: top + (rows - y - 0.5) * CELL,
    }),
  };
}

/**
 * The least part of a board that holds every block throughout a timeline, with `spare` more rows
 * above and columns on each side where the board has them. An empty board is shown whole.
 */
export function usedPart({ size, rests }: Timeline, spare = { rows: 0, columns: 0 }): Crop {
  const blocks = rests.flat();
  if (blocks.length === 0) return { ...size, x: 0 };
  const columns = new Set(blocks.map(({ x }) => x));
  const rows = new Set(blocks.map(({ y }) => y));
  const x = Math.max(0, Math.min(...columns) - spare.columns);
  const end = Math.min(size.width, Math.max(...columns) + 1 + spare.columns);
  return { x, width: end - x, rows: Math.min(size.rows, Math.max(...rows) + 1 + spare.rows) };
}
