import { type Draft, puzzleOf } from "./draft";
import { clear, insert, topOf } from "./edits";
import type { Cells } from "./timeline";

/** About this share of the cells is filled: a full look, with room left to move in. */
const FULLNESS = 0.55;
const MOST_BLOCKS = 36;
const TRIES = 30;

/** A valid board of the draft's size, with at least three blocks of each colour where they fit. */
export function randomFill(draft: Draft, random: () => number = Math.random): Cells {
  const below = (count: number): number => Math.floor(random() * count);
  const blocks = Math.min(MOST_BLOCKS, Math.ceil(draft.cells.flat().length * FULLNESS));
  const colours = Math.min(6, Math.max(2, Math.round(Math.sqrt(blocks))));
  const bag = Array.from({ length: blocks }, (_, index) => 1 + (index % colours));
  let cells = clear(draft.cells);
  while (bag.length > 0) {
    const [colour = 1] = bag.splice(below(bag.length), 1);
    for (let tries = 0; tries < TRIES; tries++) {
      // The lower of two columns, so that no tower grows.
      const [a, b] = [below(cells.length), below(cells.length)];
      const x = topOf(cells, a) <= topOf(cells, b) ? a : b;
      const next = insert(cells, { x, y: topOf(cells, x) }, colour);
      if (next && puzzleOf({ ...draft, cells: next })) {
        cells = next;
        break;
      }
    }
  }
  return cells;
}
