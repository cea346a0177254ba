// Changes to a grid of cells. Each returns a new grid, or nothing if a block would be lost.

import type { Cell } from "mayan-puzzle";
import { type Cells, cellsSize, type Size } from "./timeline";

export function colourAt(cells: Cells, { x, y }: Cell): number {
  return cells[x]?.[y] ?? 0;
}

/** The row above a column's highest block. */
export function topOf(cells: Cells, x: number): number {
  return (cells[x]?.findLastIndex((colour) => colour > 0) ?? -1) + 1;
}

function build({ width, rows }: Size, colour: (x: number, y: number) => number): Cells {
  return Array.from({ length: width }, (_, x) =>
    Array.from({ length: rows }, (_, y) => colour(x, y)),
  );
}

function remap(cells: Cells, source: (x: number, y: number) => Cell): Cells {
  return build(cellsSize(cells), (x, y) => colourAt(cells, source(x, y)));
}

export function paint(cells: Cells, at: Cell, colour: number): Cells {
  return build(cellsSize(cells), (x, y) =>
    x === at.x && y === at.y ? colour : colourAt(cells, { x, y }),
  );
}

/** Puts a block in, and the blocks in its way one row up. Above them all, it lands on top. */
export function insert(cells: Cells, at: Cell, colour: number): Cells | undefined {
  const row = Math.min(at.y, topOf(cells, at.x));
  const gap = cells[at.x]?.indexOf(0, row) ?? -1;
  if (gap < 0) return undefined;
  const raised = remap(cells, (x, y) => ({ x, y: x === at.x && y > row && y <= gap ? y - 1 : y }));
  return paint(raised, { x: at.x, y: row }, colour);
}

/** Takes a cell out, and the cells above it one row down. Above them all, it takes the top one. */
export function remove(cells: Cells, at: Cell): Cells {
  const row = Math.min(at.y, topOf(cells, at.x) - 1);
  return remap(cells, (x, y) => ({ x, y: x === at.x && y >= row ? y + 1 : y }));
}

export function swap(cells: Cells, a: Cell, b: Cell): Cells {
  return paint(paint(cells, a, colourAt(cells, b)), b, colourAt(cells, a));
}

export function mirror(cells: Cells): Cells {
  return cells.toReversed();
}

/** Turns the rows that hold blocks upside down. */
export function flip(cells: Cells): Cells {
  const height = Math.max(...cells.map((_, x) => topOf(cells, x)));
  return remap(cells, (x, y) => ({ x, y: height - 1 - y }));
}

/** Shifts the columns. One that leaves by an edge comes back by the other. */
export function shift(cells: Cells, by: 1 | -1): Cells {
  return remap(cells, (x, y) => ({ x: (x - by + cells.length) % cells.length, y }));
}

export function clear(cells: Cells): Cells {
  return build(cellsSize(cells), () => 0);
}

/** Adds or cuts at the top and on the right, though empty columns on the left go before blocks. */
export function resize(cells: Cells, size: Size): Cells {
  const used = cells.map((_, x) => topOf(cells, x) > 0);
  const overhang = used.lastIndexOf(true) + 1 - size.width;
  const skip = Math.max(0, Math.min(used.indexOf(true), overhang));
  return build(size, (x, y) => colourAt(cells, { x: x + skip, y }));
}

/** The cells on the straight way from one to another, so that a fast stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}
