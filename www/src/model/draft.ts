import {
  type Draft as AnyDraft,
  emptyDraft as emptyOf,
  type Game,
  type Goal,
  MayanError,
  type Puzzle,
  toDraft,
  validate,
} from "mayan-puzzle";
import { MOST } from "#internal";
import { type Cells, cellsSize } from "./timeline";
import { isRecord } from "./untrusted";

/** A board, valid or not, with its goal and rules spelt out. */
export interface Draft {
  cells: Cells;
  limit?: number;
  goal: Goal;
  equalSwaps: boolean;
  verticalSwaps: boolean;
}

export const GAMES = ["mayan", "move-the-box", "panel-de-pon"] as const satisfies Game[];

/** Fills in the defaults. Its keys always come in one order, so its JSON can be compared. */
export function fullDraft({ cells, limit, goal, equalSwaps, verticalSwaps }: AnyDraft): Draft {
  return {
    cells,
    ...(limit === undefined ? { goal: "shortest" } : { limit, goal: goal ?? "exact" }),
    equalSwaps: equalSwaps ?? true,
    verticalSwaps: verticalSwaps ?? false,
  };
}

export function draftOf(puzzle: Puzzle): Draft {
  return fullDraft(toDraft(puzzle));
}

export function emptyDraft(game: Game): Draft {
  return fullDraft(emptyOf(game));
}

export function sameDraft(a: Draft, b: Draft): boolean {
  return a === b || JSON.stringify(fullDraft(a)) === JSON.stringify(fullDraft(b));
}

/** The puzzle that a draft describes, or what is wrong with it. */
export function validity(draft: Draft): { puzzle?: Puzzle; fault?: MayanError } {
  try {
    return { puzzle: validate(draft) };
  } catch (fault) {
    if (fault instanceof MayanError) return { fault };
    throw fault;
  }
}

export function puzzleOf(draft: Draft): Puzzle | undefined {
  return validity(draft).puzzle;
}

/** The game whose size and swaps a draft has, if any. */
export function gameOf({ cells, verticalSwaps }: Draft): Game | undefined {
  const { width, rows } = cellsSize(cells);
  return GAMES.find((game) => {
    const usual = emptyDraft(game);
    const size = cellsSize(usual.cells);
    return size.width === width && size.rows === rows && usual.verticalSwaps === verticalSwaps;
  });
}

/** How many blocks there are, of one colour or of all. */
export function countBlocks(cells: Cells, colour?: number): number {
  return cells.flat().filter((held) => (colour ? held === colour : held > 0)).length;
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function isCells(data: unknown): data is Cells {
  if (!Array.isArray(data) || !isWhole(data.length, 1, MOST.width)) return false;
  return data.every(
    (column: unknown) =>
      Array.isArray(column) &&
      isWhole(column.length, 1, MOST.rows) &&
      column.length === data[0].length &&
      column.every((colour) => isWhole(colour, 0, MOST.colour)),
  );
}

/** Reads a stored draft, which need not be valid. */
export function readDraft(data: unknown): Draft | undefined {
  if (!isRecord(data)) return undefined;
  const { cells, limit, goal, equalSwaps, verticalSwaps } = data;
  if (!isCells(cells) || (goal !== "exact" && goal !== "shortest")) return undefined;
  if (limit !== undefined && !isWhole(limit, 0, MOST.limit)) return undefined;
  if (typeof equalSwaps !== "boolean" || typeof verticalSwaps !== "boolean") return undefined;
  return fullDraft({ cells, limit, goal, equalSwaps, verticalSwaps });
}
