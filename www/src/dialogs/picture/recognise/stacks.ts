/**
 * Tells blocks from background. No one sign is enough on every picture, so each cell gets a score
 * from several, above 0 for a block. Gravity does the rest: a column is blocks up to some height
 * and empty from there, so only that height is chosen.
 */
import { type Cell, type Likeness, PLAIN } from "./cells";
import { type Group, inRuns, lookalikes } from "./groups";
import { best, indices, mean, quantile, ramp, sum } from "./maths";

/** Cells that differ by less than this are copies of one sprite, or the same plain background. */
const COPY = 0.3;
/** The contrast from which a face has a pattern, and is no plain patch of colour. */
const PATTERNED = 15;
/** What each sign adds to a cell's score, at its strongest. */
const WEIGHT = {
  cell: 0.2,
  outlined: 2,
  scattered: 2,
  repeated: 1.5,
  lined: -5,
  sky: -4,
  shape: 2.5,
  vote: 2,
};
const ROUNDS = 2;
/** A lower frame may be drawn tightly round the blocks, and is then full by right. */
const LEAST_PAPERED_ROWS = 6;
/** Two runs: fewer blocks are no puzzle. */
const LEAST_PILE = 6;

export function blocksAmong(cells: readonly Cell[], rows: number, like: Likeness): Cell[] {
  const groups = lookalikes(cells, like, COPY);
  const groupOf = (cell: Cell): Group => groups.find((group) => group.includes(cell)) ?? [cell];
  const signs = firstSigns(cells, rows, like, groupOf);
  let blocks = stack(cells, rows, signs);
  for (let round = 0; round < ROUNDS; round++) {
    const known = blocks;
    const shaped = shapeSigns(cells, known);
    const scores = cells.map((cell) => {
      const copies = groupOf(cell).filter((other) => other !== cell);
      const vote =
        sum(copies.map((other) => (known.includes(other) ? 1 : -1))) / (copies.length + 1);
      return signs[cell.index] + WEIGHT.shape * shaped[cell.index] + WEIGHT.vote * vote;
    });
    blocks = stack(cells, rows, scores);
  }
  const topRow = blocks.filter(({ y }) => y === rows - 1);
  const brimful = rows >= LEAST_PAPERED_ROWS && topRow.length >= cells.length / rows - 1;
  return brimful ? withoutWallpaper(blocks, groupOf) : blocks;
}

/**
 * A background with a pattern as wide as a cell passes for blocks, and so fills the board. But the
 * kinds of real block lie under one another, and no piece of background lies under any of them.
 */
function withoutWallpaper(seeming: readonly Cell[], groupOf: (cell: Cell) => Group): Cell[] {
  const grownFrom = (seed: Cell): Cell[] => {
    const found = new Set([seed]);
    for (const cell of found) {
      const under = seeming.filter(({ x, y }) => x === cell.x && y < cell.y);
      const copies = groupOf(cell).filter((copy) => seeming.includes(copy));
      for (const other of [...under, ...copies]) found.add(other);
    }
    return [...found];
  };
  const piles = seeming.filter(({ y }) => y === 0).map(grownFrom);
  const real = piles.filter(({ length }) => length >= LEAST_PILE && length < seeming.length);
  const kept = real.length > 0 ? best(real, ({ length }) => length) : seeming;
  return seeming.filter((cell) => kept.includes(cell));
}

/** How far a cell is from the one that is most like it. */
function nearest(cell: Cell, cells: readonly Cell[], like: Likeness): number {
  return Math.min(...cells.map((other) => (other === cell ? Infinity : like.whole(cell, other))));
}

/** What can be said of each cell before any is known to be a block. */
function firstSigns(
  cells: readonly Cell[],
  rows: number,
  like: Likeness,
  groupOf: (cell: Cell) => Group,
): number[] {
  // The bottom row is the surest to hold blocks, so it shows how clearly they are drawn.
  const floor = cells.filter(({ y }) => y === 0);
  const clear = Math.max(
    quantile(
      floor.map(({ outline }) => outline),
      0.85,
    ),
    4,
  );
  return cells.map((cell) => {
    const group = groupOf(cell);
    const outlined = ramp(cell.outline / clear, 0.45, 0.85);
    // Blocks are copies of a few sprites; a painted scene repeats only where it is plain.
    const twin = nearest(cell, cells, like);
    const patterned = Math.min(cell.contrast / PATTERNED, 1);
    const repeated =
      patterned * ramp((twin * (cell.contrast + PLAIN)) / (cell.contrast + 1), 0.7, 0.2);
    // Three blocks in a line would have cleared.
    const lined = inRuns(group).length / group.length;
    // Look-alikes that reach the floor and yet never line up are what blocks of a colour do.
    const scattered = lined === 0 && group.length >= 3 && group.some(({ y }) => y <= 1);
    const sky = isSky(group, cells.length, rows);
    const seen = WEIGHT.outlined * outlined + WEIGHT.repeated * repeated;
    const placed = (scattered ? WEIGHT.scattered : 0) + (sky ? WEIGHT.sky : 0);
    return WEIGHT.cell + seen + placed + WEIGHT.lined * lined;
  });
}

/** Whether a group is large, reaches along the top row and lies mostly high up, as blocks do not. */
function isSky(group: Group, cells: number, rows: number): boolean {
  const onTop = group.filter(({ y }) => y === rows - 1).length;
  return onTop >= 2 && group.length > cells / 5 && mean(group.map(({ y }) => y)) > rows / 2;
}

/** Whether each cell's edges lie more like those of the known blocks, or those of the rest. */
function shapeSigns(cells: readonly Cell[], blocks: readonly Cell[]): number[] {
  const rest = cells.filter((cell) => !blocks.includes(cell));
  if (blocks.length === 0 || rest.length === 0) return cells.map(() => 0);
  const [block, empty] = [meanRelief(blocks), meanRelief(rest)];
  const along = ({ relief }: Cell): number =>
    sum(relief.map((value, i) => value * (block[i] - empty[i])));
  const [high, low] = [mean(blocks.map(along)), mean(rest.map(along))];
  return cells.map((cell) => (high > low ? ramp(along(cell), low, high) : 0));
}

function meanRelief(cells: readonly Cell[]): Float32Array {
  const total = new Float32Array(cells[0].relief.length);
  for (const { relief } of cells) for (let i = 0; i < total.length; i++) total[i] += relief[i];
  return total.map((value) => value / cells.length);
}

/** The cells of each column up to the height where their scores add up to most. */
function stack(cells: readonly Cell[], rows: number, scores: readonly number[]): Cell[] {
  return indices(cells.length / rows).flatMap((x) => {
    const first = x * rows;
    const height = best(indices(rows + 1), (height) => sum(scores.slice(first, first + height)));
    return cells.slice(first, first + height);
  });
}
