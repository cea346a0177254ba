/**
 * Lets the rules and the solver choose among the readings of a board: a real level is at rest, has
 * three or more of each colour, and clears in few moves. They only tip the balance, since not every
 * picture shows a level.
 */
import { type Answer, type Cell, type Puzzle, solveAsync } from "mayan-puzzle";
import { countBlocks, type Draft, fullDraft, puzzleOf } from "../../model/draft";
import { LEVEL_MOVES } from "../../model/picture";
import { type Cells, cellsSize, sameCell } from "../../model/timeline";
import { MOVE_THE_BOX, type Reading, RUN, type Sighting } from "./recognise/types";

export interface Weighed extends Reading {
  /** What keeps it from being a level, if anything does. */
  readonly flaw: "unsettled" | "few" | undefined;
  /** The fewest moves that clear it, if a short search finds that out. */
  readonly shortest: number | undefined;
}

export interface Candidate extends Sighting {
  readonly readings: readonly Weighed[];
}

/** A reason to ask the user before a reading is used. */
export type Doubt = "garbage" | "cells" | "unsettled" | "few" | "walls" | "cutOff" | "moves";

export interface Choice {
  readonly reading: Weighed;
  /** None if the reading is clear. */
  readonly doubts: readonly Doubt[];
  readonly doubtful: readonly Cell[];
}

const SEARCH_MS = 120;
/** What is added to a reading's strain. */
const COST = { flaw: 0.5, clears: -0.6, clearsAsStated: -1.6 };
/** Another reading that costs less than this more is a reason to ask. */
const MARGIN = 0.45;
/** With more unclear cells than this, a wrong reading may well clear by chance. */
const MOST_SETTLED = 2;

/** A board as its game plays it, which its size tells. */
export function draftOfCells(cells: Cells): Draft {
  const { width, rows } = cellsSize(cells);
  return fullDraft({
    cells,
    verticalSwaps: width === MOVE_THE_BOX.width && rows === MOVE_THE_BOX.rows,
  });
}

export function coloursIn(cells: Cells): number[] {
  return [...new Set(cells.flat())].filter((colour) => colour > 0).sort((a, b) => a - b);
}

export function flawOf(cells: Cells): Weighed["flaw"] {
  if (!puzzleOf(draftOfCells(cells))) return "unsettled";
  return coloursIn(cells).some((colour) => countBlocks(cells, colour) < RUN) ? "few" : undefined;
}

type Solve = (puzzle: Puzzle, options: { timeLimitMs: number }) => Answer | Promise<Answer>;

export async function weigh(sighting: Sighting, solve: Solve = solveAsync): Promise<Candidate> {
  const readings: Weighed[] = [];
  for (const reading of sighting.readings) {
    const flaw = flawOf(reading.cells);
    const level = puzzleOf({ ...draftOfCells(reading.cells), limit: LEVEL_MOVES });
    const answer = level && !flaw ? await solve(level, { timeLimitMs: SEARCH_MS }) : undefined;
    const shortest = answer?.status === "solved" ? answer.moves.length : undefined;
    readings.push({ ...reading, flaw, shortest });
  }
  return { ...sighting, readings };
}

/** The reading to offer. `moves` is the level's own number of moves, if the user has given it. */
export function choose(
  { readings, wallsSeen, cutOff, garbage }: Candidate,
  moves?: number,
): Choice {
  const cost = ({ strain, flaw, shortest }: Weighed): number => {
    if (flaw) return strain + COST.flaw;
    if (shortest === undefined) return strain;
    return strain + (shortest === moves ? COST.clearsAsStated : COST.clears);
  };
  const [reading, ...others] = [...readings].sort((a, b) => cost(a) - cost(b));
  if (!reading) throw new Error("a board has at least one reading");
  const against = (rivals: Weighed[]): Cell[] =>
    rivals.flatMap(({ cells }) => differences(reading.cells, cells));
  // Ask where a rival costs about as much, or fits the pixels far better and lost only on the rules.
  const close = others.filter(
    (other) => cost(other) < cost(reading) + MARGIN || other.strain < reading.strain - MARGIN,
  );
  // If the reading clears and a rival lost to it, the cells in which they differ are decided.
  const isSettled = reading.shortest !== undefined && reading.unclear.length <= MOST_SETTLED;
  const settled = isSettled ? against(others) : [];
  const unclear = reading.unclear.filter((cell) => !settled.some((at) => sameCell(at, cell)));
  const all = [...garbage, ...against(close), ...unclear];
  const doubtful = all.filter((cell, i) => all.findIndex((at) => sameCell(at, cell)) === i);
  const doubts: (Doubt | false | undefined)[] = [
    garbage.length > 0 && "garbage",
    doubtful.length > 0 && "cells",
    reading.flaw,
    !wallsSeen && "walls",
    cutOff && "cutOff",
    moves !== undefined && moves <= LEVEL_MOVES && reading.shortest !== moves && "moves",
  ];
  return { reading, doubtful, doubts: doubts.filter((doubt) => typeof doubt === "string") };
}

/** The cells in which two boards differ, once each colour of one is paired with one of the other. */
function differences(ours: Cells, theirs: Cells): Cell[] {
  const pairs = ours.flatMap((column, x) =>
    column.map((a, y) => ({ x, y, a, b: theirs[x]?.[y] ?? 0 })),
  );
  const count = ({ a, b }: { a: number; b: number }): number =>
    pairs.filter((pair) => pair.a === a && pair.b === b).length;
  const partners = new Map([[0, 0]]);
  for (const { a, b } of pairs
    .map((pair) => ({ ...pair, n: count(pair) }))
    .sort((p, q) => q.n - p.n)) {
    if (!partners.has(a) && ![...partners.values()].includes(b)) partners.set(a, b);
  }
  return pairs.filter(({ a, b }) => partners.get(a) !== b).map(({ x, y }) => ({ x, y }));
}
