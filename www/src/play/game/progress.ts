// Which levels and daily puzzles have been cleared, and how well.

import type { Game, Level } from "mayan-puzzle";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { isDate, localDate } from "../daily/dates";
import { keyOf, type Playthrough } from "./playthrough";

/** The best that has been done on a puzzle. */
export interface Result {
  /** The fewest moves in which it was cleared. */
  moves: number;
  /** Whether it was ever cleared without help, which earns its star. */
  unaided: boolean;
  /** The tries that the first win took. */
  tries?: number;
  /** The last day on which it was cleared with help. */
  helpedOn?: string;
}

type Progress = Record<string, Result>;

function readProgress(data: unknown, skipped?: () => void): Progress | undefined {
  if (!isRecord(data)) return undefined;
  const results = Object.entries(data).flatMap(([key, result]): [string, Result][] => {
    if (!isRecord(result) || typeof result.moves !== "number") return [];
    const { moves, unaided, tries, helpedOn } = result;
    const more = {
      ...(typeof tries === "number" && { tries }),
      ...(isDate(helpedOn) && { helpedOn }),
    };
    return [[key, { moves, unaided: unaided === true, ...more }]];
  });
  if (results.length < Object.keys(data).length) skipped?.();
  return Object.fromEntries(results);
}

/** Levels are filed by their content, so progress follows one that is renamed or moved. */
const progress = stored<Progress>("play.progress", {}, readProgress);

function dailyKey(date: string, game: Game): string {
  return `daily/${date}/${game}`;
}

export function levelResult({ puzzle }: Level): Result | undefined {
  return progress.value[keyOf(puzzle)];
}

export function isCleared(level: Level): boolean {
  return levelResult(level) !== undefined;
}

export function hasStar(level: Level): boolean {
  return levelResult(level)?.unaided === true;
}

export function dailyResult(date: string, game: Game): Result | undefined {
  return progress.value[dailyKey(date, game)];
}

export function hasEverWon(): boolean {
  return Object.keys(progress.value).length > 0;
}

/** Only levels and daily puzzles have results. */
function resultKey({ puzzle, source }: Playthrough): string | undefined {
  if (source.kind === "daily") return dailyKey(source.date, source.game);
  return source.kind === "level" ? keyOf(puzzle) : undefined;
}

/** Repeating what the coach has just shown is no win without help. By tomorrow it is one. */
export function wasHelpedToday(game: Playthrough): boolean {
  return progress.peek()[resultKey(game) ?? ""]?.helpedOn === localDate();
}

/** Notes a win, and says whether it is the first on its puzzle. A result only ever improves. */
export function recordWin(won: Playthrough): boolean {
  const { at, aided, tries } = won;
  const key = resultKey(won);
  if (!key) return false;
  const isFirst = !progress.peek()[key];
  progress.update((old) => {
    const best = old[key] ?? { moves: at, unaided: false, tries };
    const change = aided ? { helpedOn: localDate() } : { unaided: true };
    return { ...old, [key]: { ...best, moves: Math.min(best.moves, at), ...change } };
  });
  return isFirst;
}

export function hasResult(game: Playthrough): boolean {
  return progress.peek()[resultKey(game) ?? ""] !== undefined;
}
