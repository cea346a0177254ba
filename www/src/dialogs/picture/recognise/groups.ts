/** Sorts cells into groups that look alike. */
import type { Cell, Likeness } from "./cells";
import { best, mean } from "./maths";

export type Group = readonly Cell[];

const MAX_COLOURS = 10;
/** Fewer blocks of a colour can never clear, so so small a group is probably a misreading. */
const RUN = 3;
/** How far apart two colours usually are, which stands in for the gap above the last level. */
const UNRELATED = 0.6;
/** Differences of this size come from compression alone. */
const NOISE = 0.1;
/** Copies of one sprite are seldom further apart than this. */
const TIGHT = 0.35;
/** A stray that is further than this from every group stays a colour of its own. */
const ADOPTABLE = 0.4;
/** What each feature of a sorting adds to its score. */
const WEIGHT = { variety: 0.15, stray: -0.25, run: -0.7, looseness: -3 };

/** Groups, and how far apart the two were that were joined last to make them. */
interface Level {
  readonly groups: readonly Group[];
  readonly spread: number;
}

/** One way to sort the blocks into colours, and how believable it is. */
interface Sorting {
  readonly groups: readonly Group[];
  readonly score: number;
}

/** Joins the two nearest groups again and again (average linkage): every level, finest first. */
function levels(cells: readonly Cell[], like: Likeness): Level[] {
  const groups = cells.map((cell) => [cell]);
  const apart = cells.map((a) => cells.map((b) => like.whole(a, b)));
  const all = [{ groups: [...groups], spread: 0 }];
  while (groups.length > 1) {
    let [kept, joined] = [0, 1];
    for (let i = 0; i < groups.length; i++) {
      for (let j = i + 1; j < groups.length; j++) {
        if (apart[i][j] < apart[kept][joined]) [kept, joined] = [i, j];
      }
    }
    const spread = apart[kept][joined];
    const share = groups[kept].length / (groups[kept].length + groups[joined].length);
    apart.forEach((row, i) => {
      row[kept] = share * row[kept] + (1 - share) * row[joined];
      apart[kept][i] = row[kept];
    });
    groups[kept] = [...groups[kept], ...groups[joined]];
    groups.splice(joined, 1);
    apart.splice(joined, 1);
    for (const row of apart) row.splice(joined, 1);
    all.push({ groups: [...groups], spread });
  }
  return all;
}

/** Groups of cells that differ by no more than `spread`. */
export function lookalikes(
  cells: readonly Cell[],
  like: Likeness,
  spread: number,
): readonly Group[] {
  return (
    levels(cells, like)
      .filter((level) => level.spread <= spread)
      .at(-1)?.groups ?? []
  );
}

/** The cells of a group that lie in a line of three. */
export function inRuns(group: Group): Cell[] {
  const places = new Set(group.map(({ x, y }) => `${x} ${y}`));
  const line = (x: number, y: number, dx: number, dy: number): boolean =>
    [0, 1, 2].every((i) => places.has(`${x + i * dx} ${y + i * dy}`));
  return group.filter(({ x, y }) =>
    [0, 1, 2].some((back) => line(x - back, y, 1, 0) || line(x, y - back, 0, 1)),
  );
}

/**
 * Sorts blocks into at most ten colours, or as near to `count` as can be. How much two colours
 * differ depends on the game, so no threshold is fixed: of all levels under all measures, the one
 * is taken that ends at the widest gap and is most like a puzzle, which has no run and at least
 * three blocks of each colour.
 */
export function colours(
  blocks: readonly Cell[],
  measures: readonly Likeness[],
  count?: number,
): readonly Group[] {
  if (blocks.length === 0) return [];
  const sortings = measures.flatMap((like) => sortingsOf(blocks, like));
  const miss = ({ groups }: Sorting): number => Math.abs(groups.length - (count ?? groups.length));
  const least = Math.min(...sortings.map(miss));
  const nearest = sortings.filter((sorting) => miss(sorting) === least);
  return best(nearest, ({ score }) => score).groups;
}

function sortingsOf(blocks: readonly Cell[], like: Likeness): Sorting[] {
  const all = levels(blocks, like);
  return all.flatMap(({ groups, spread }, level) => {
    if (groups.length > 2 * MAX_COLOURS) return [];
    const next = all[level + 1]?.spread ?? UNRELATED;
    const gap = Math.log((next + NOISE) / (spread + NOISE));
    const fit = gap + WEIGHT.looseness * Math.max(spread - TIGHT, 0);
    return [adoptStrays(groups, like), groups]
      .filter(({ length }) => length <= MAX_COLOURS)
      .map((groups) => {
        const strays = groups.filter((group) => group.length < RUN).length;
        const runs = groups.flatMap(inRuns).length / RUN;
        const shape =
          WEIGHT.variety * Math.log(groups.length) + WEIGHT.stray * strays + WEIGHT.run * runs;
        return { groups, score: fit + shape };
      });
  });
}

/** Moves each cell of a very small group to the group that it matches but for a covered part. */
function adoptStrays(groups: readonly Group[], like: Likeness): readonly Group[] {
  const homes = groups.map((group) => [...group]).sort((a, b) => b.length - a.length);
  for (const small of [...homes].reverse()) {
    if (small.length >= RUN) continue;
    for (const cell of [...small]) {
      const others = homes.filter((home) => home !== small && home.length >= small.length);
      if (others.length === 0) continue;
      const away = (home: Group): number => mean(home.map((other) => like.uncovered(cell, other)));
      const distance = (home: Group): number =>
        away(home) + 0.2 * Math.min(...home.map((other) => like.whole(cell, other)));
      const home = best(others, (home) => -distance(home) - 0.1 * inRuns([...home, cell]).length);
      if (away(home) > ADOPTABLE) continue;
      home.push(cell);
      small.splice(small.indexOf(cell), 1);
    }
  }
  return homes.filter((home) => home.length > 0);
}
