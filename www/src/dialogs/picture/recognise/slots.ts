/** Finds a board by its empty cells, where a game or a figure draws them. */
import { best, median, range, share } from "./maths";
import { difference } from "./raster";
import type { Scene } from "./scene";
import { COPY } from "./survey";
import { type Cell, LARGEST, MAYAN, type Size } from "./types";
import { sidesOf } from "./view";

/** The faintest edge that counts as a slot's side. */
const FAINTEST = 2;

/** The rectangle of blocks and of empty cells that are drawn, if the game draws them. */
export function gridOf(scene: Scene): (Size & { left: number }) | undefined {
  const { span, height, square, seen, view } = scene;
  const faintest = (cell: Cell): number =>
    Math.min(...sidesOf(view, square(cell).x, square(cell).y));
  const tallest = best(range(0, span), height);
  const empty = range(Math.max(tallest - 4, 0), Math.min(tallest + 5, span))
    .flatMap((x) => range(height(x), Math.min(height(x) + 4, LARGEST.rows)).map((y) => ({ x, y })))
    .filter((cell) => seen(cell) > 0.9 && (cell.y < MAYAN.rows || height(tallest) >= MAYAN.rows));
  const alike = (a: Cell, b: Cell): boolean =>
    difference(square(a).face, square(b).face, 1) < COPY.sure;
  const drawn = empty.filter((cell) => faintest(cell) >= FAINTEST);
  const slots = drawn.filter((cell) => drawn.filter((other) => alike(cell, other)).length >= 3);
  if (slots.length < Math.max(3, 0.6 * empty.length)) return undefined;
  // Beside a block a slot has the block's edges too, so the fainter ones are the measure.
  const usual = median(slots.map(faintest));
  const isSlot = (cell: Cell): boolean =>
    seen(cell) > 0.8 && faintest(cell) > 0.35 * usual && slots.some((slot) => alike(cell, slot));
  const isCell = (cell: Cell): boolean => cell.y < height(cell.x) || isSlot(cell);
  const isColumn = (x: number): boolean =>
    share(
      range(0, MAYAN.rows).filter((y) => seen({ x: tallest, y }) > 0.8),
      (y) => isCell({ x, y }),
    ) > 0.65;
  let [left, right] = [tallest, tallest + 1];
  while (right - left < LARGEST.width && isColumn(left - 1)) left--;
  while (right - left < LARGEST.width && isColumn(right)) right++;
  let rows = height(tallest);
  while (rows < LARGEST.rows && share(range(left, right), (x) => isCell({ x, y: rows })) > 0.5)
    rows++;
  return right - left >= 3 ? { left, width: right - left, rows } : undefined;
}
