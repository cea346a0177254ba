/** Sorts blocks into kinds that look alike. */
import { type Face, partDifference, wholeDifference } from "./faces";
import { best, mean, median, range, sum } from "./maths";
import { type Cell, MOST_STRAIN, RUN } from "./types";

/** One way to sort the blocks. */
export interface Sorting {
  readonly kinds: readonly (readonly Cell[])[];
  readonly strain: number;
  readonly unclear: readonly Cell[];
}

/** Indices of blocks. */
type Group = readonly number[];
type Measure = (a: number, b: number) => number;

/** Differences this small say nothing, whatever their ratio. */
const FLOOR = 0.08;
/** What each feature of a sorting adds to its strain. */
const STRAIN = { stray: 0.25, run: 0.25, looseness: 2.5 };
/** A covered block differs from its kind by less than this in the part that shows. */
const MOST_UNCOVERED = 0.4;

/**
 * The likeliest sorting first. How much two kinds differ depends on the game, so no threshold is
 * fixed: a sorting is likely if its kinds are much further apart than the blocks within each.
 */
export function sortingsOf(
  blocks: readonly Cell[],
  face: (cell: Cell) => Face,
  mostKinds: number,
): Sorting[] {
  const faces = blocks.map(face);
  const whole = tabled(faces, wholeDifference);
  const part = tabled(faces, partDifference);
  const all = range(0, blocks.length);
  const noise = median(
    all.map((a) => Math.min(1, ...all.filter((b) => b !== a).map((b) => whole(a, b)))),
  );
  // A row that is rising into play is shaded in part, so its blocks may look like a kind of their own.
  const isStray = (group: Group): boolean =>
    group.length < RUN || group.every((i) => blocks[i].y === 0);
  const levels = levelsOf(all, whole);
  const sortings = levels
    .flatMap(({ groups, spread }, level) => {
      if (groups.length > 2 * mostKinds) return [];
      const next = levels[level + 1]?.spread ?? Math.max(spread, 0.7);
      const gap = Math.log((next + FLOOR) / (spread + FLOOR));
      const looseness = Math.max(spread - 2 * FLOOR - 1.5 * Math.min(noise, 0.2), 0);
      const adopted = adopt(groups, isStray, whole, part);
      return [adopted, { groups, unclear: [] }]
        .filter(({ groups }) => groups.length <= mostKinds)
        .map(({ groups, unclear }) => {
          const kinds = groups.map((group) => group.map((i) => blocks[i]));
          const strays = kinds.filter(({ length }) => length < RUN).length;
          // A block that matches a kind in part is probably of that kind, and only covered.
          const keptApart = groups.length - adopted.groups.length;
          const strain =
            STRAIN.looseness * looseness -
            gap +
            STRAIN.stray * (strays + keptApart) +
            STRAIN.run * sum(kinds.map(runsIn));
          return {
            kinds,
            strain,
            unclear: (looseness > 0.2 ? all : unclear).map((i) => blocks[i]),
          };
        });
    })
    .sort((a, b) => a.strain - b.strain);
  return sortings
    .map((sorting) => ({ ...sorting, strain: sorting.strain - sortings[0].strain }))
    .filter(({ strain }) => strain < MOST_STRAIN);
}

/** How many lines of three a kind makes. */
function runsIn(kind: readonly Cell[]): number {
  const has = (x: number, y: number): boolean => kind.some((cell) => cell.x === x && cell.y === y);
  return kind.filter(
    ({ x, y }) => (has(x - 1, y) && has(x + 1, y)) || (has(x, y - 1) && has(x, y + 1)),
  ).length;
}

/** A measure of two faces by their indices, worked out once for each pair. */
function tabled(faces: readonly Face[], measure: (a: Face, b: Face) => number): Measure {
  const known = new Float32Array(faces.length ** 2).fill(-1);
  return (a, b) => {
    const at = Math.min(a, b) * faces.length + Math.max(a, b);
    if (known[at] < 0) known[at] = measure(faces[a], faces[b]);
    return known[at];
  };
}

/** Groups, and how far apart the two were that were joined last to make them. */
interface Level {
  readonly groups: readonly Group[];
  readonly spread: number;
}

/** Joins the two nearest groups again and again (average linkage): every level, finest first. */
function levelsOf(blocks: Group, measure: Measure): Level[] {
  const groups = blocks.map((block) => [block]);
  const apart = blocks.map((a) => blocks.map((b) => measure(a, b)));
  const levels = [{ groups: [...groups], spread: 0 }];
  while (groups.length > 1) {
    let [kept, joined] = [0, 1];
    for (let i = 0; i < groups.length; i++) {
      for (let j = i + 1; j < groups.length; j++) {
        if (apart[i][j] < apart[kept][joined]) [kept, joined] = [i, j];
      }
    }
    const spread = apart[kept][joined];
    const weight = groups[kept].length / (groups[kept].length + groups[joined].length);
    apart.forEach((row, i) => {
      row[kept] = weight * row[kept] + (1 - weight) * row[joined];
      apart[kept][i] = row[kept];
    });
    groups[kept] = [...groups[kept], ...groups[joined]];
    groups.splice(joined, 1);
    apart.splice(joined, 1);
    for (const row of apart) row.splice(joined, 1);
    levels.push({ groups: [...groups], spread });
  }
  return levels;
}

interface Adoption {
  readonly groups: readonly Group[];
  readonly unclear: Group;
}

/** Joins each small group to the one that it matches except where it is covered, if there is one. */
function adopt(
  groups: readonly Group[],
  isStray: (group: Group) => boolean,
  whole: Measure,
  part: Measure,
): Adoption {
  const between = (measure: Measure, a: Group, b: Group): number =>
    mean(a.flatMap((i) => b.map((j) => measure(i, j))));
  const homes = new Map(groups.map((group) => [group, [...group]]));
  const unclear: number[] = [];
  for (const stray of groups.filter(isStray).sort((a, b) => a.length - b.length)) {
    const others = [...homes.keys()].filter((group) => group !== stray);
    if (others.length === 0) break;
    const away = (group: Group): number => between(part, stray, group);
    const home = best(others, (group) => -away(group) - 0.2 * between(whole, stray, group));
    if (away(home) > Math.min(MOST_UNCOVERED, 0.7 * between(whole, stray, home))) continue;
    const bar = 2 * away(home) + FLOOR;
    const contested = others.some(
      (group) => group !== home && !isStray(group) && away(group) < bar,
    );
    // Two that are exactly alike may be a rare kind, and not covered in the same way.
    if (contested || stray.length > 1 || away(home) > MOST_UNCOVERED / 2) unclear.push(...stray);
    homes.get(home)?.push(...(homes.get(stray) ?? []));
    homes.delete(stray);
  }
  return { groups: [...homes.values()], unclear };
}
