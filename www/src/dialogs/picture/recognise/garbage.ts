/** Finds Panel de Pon's garbage, which our rules do not have, so that the user is asked about it. */
import { median, range } from "./maths";
import type { Scene } from "./scene";
import { type Cell, PANEL_DE_PON } from "./types";
import { sidesAt } from "./view";

/** The order in which `sidesAt` gives a cell's sides. */
const [LEFT, RIGHT, TOP, BOTTOM] = [0, 1, 2, 3];

/**
 * The lowest cells of anything oblong and three or more cells wide that lies on a board's blocks.
 * The board starts at the scene's column `left`, and the cells are counted from there.
 */
export function slabsOn({ view, square }: Scene, left: number, heights: readonly number[]): Cell[] {
  if (heights.length !== PANEL_DE_PON.width) return [];
  const sides = (i: number, y: number): number[] =>
    sidesAt(view, square({ x: left + i, y }).x, square({ x: left + i, y }).y);
  const blocks = heights.flatMap((height, i) => range(0, height).flatMap((y) => sides(i, y)));
  const strong = 0.3 * median(blocks);
  const isDrawn = (side: number, columns: number[], rows: number[]): boolean =>
    columns.every((i) => rows.every((y) => sides(i, y)[side] > strong));
  for (const width of range(3, heights.length + 1).reverse()) {
    for (const first of range(0, heights.length - width + 1)) {
      const columns = range(first, first + width);
      const foot = Math.max(...columns.map((i) => heights[i]));
      if (foot === 0 || foot >= PANEL_DE_PON.rows) continue;
      for (const top of range(foot, Math.min(foot + 4, PANEL_DE_PON.rows - 1))) {
        const rows = range(foot, top + 1);
        const isOutlined =
          isDrawn(LEFT, [first], rows) &&
          isDrawn(RIGHT, [first + width - 1], rows) &&
          isDrawn(TOP, columns, [top]) &&
          isDrawn(BOTTOM, columns, [foot]);
        // The cells of a ruled grid, or under a cursor, have sides of their own.
        if (isOutlined && !isDrawn(LEFT, columns, [foot]))
          return columns.map((x) => ({ x, y: foot }));
      }
    }
  }
  return [];
}
