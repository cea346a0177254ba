/** Reads a board from a picture of it. It knows no game's artwork, and has no DOM. */
import type { Job, Picture, Recognised } from "../job";
import { align } from "./align";
import { type Cell, compare, cut } from "./cells";
import { colours, type Group } from "./groups";
import { indices, mean } from "./maths";
import { nameColours } from "./names";
import { blocksAmong } from "./stacks";

/** How far from its middle a cell is looked at, in samples: for square tiles, and for gems. */
const FACE = 7;
const CORE = 3.5;

export function recognise(picture: Picture, { drawn, palette, colours: count }: Job): Recognised {
  const lattice = align(picture, drawn);
  const all = cut(picture, lattice);
  const like = compare(all, FACE);
  const measures = [like, compare(all, CORE)];
  const blocks = withoutOddTops(colours(blocksAmong(all, lattice.rows, like), measures));
  const groups = colours(blocks, measures, count);
  const names = nameColours(groups.map(tint), palette);
  const cells = indices(drawn.width).map(() => indices(drawn.rows).fill(0));
  groups.forEach((group, index) => {
    for (const { x, y } of group) cells[x][y] = names[index];
  });
  return { cells, lattice };
}

/** A cell on top of its column that looks like no other block is a piece of the background. */
function withoutOddTops(groups: readonly Group[]): Cell[] {
  const sure = groups.filter(({ length }) => length > 1).flat();
  return groups.flat().filter(({ x, y }) => sure.some((cell) => cell.x === x && cell.y >= y));
}

function tint(group: Group): number[] {
  return indices(3).map((channel) => mean(group.map(({ colour }) => colour[channel])));
}
