// Which levels and daily puzzles have been cleared, and how well.

import type { Game, Level } from "mayan-puzzle";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { keyOf, type Playthrough } from "./playthrough";

/** The best that has been done on a puzzle. */
export interface Result {
  /** The fewest moves in which it was cleared. */
  moves: number;
  /** Whether it was ever cleared without help, which earns its star. */
  unaided: boolean;
  /** The tries that the first win took. */
  tries?: number;
}

type Progress = Record<string, Result>;

function readProgress(data: unknown, skipped?: () => void): Progress | undefined {
  if (!isRecord(data)) return undefined;
  const results = Object.entries(data).flatMap(([key, result]): [string, Result][] => {
    if (!isRecord(result) || typeof result.moves !== "number") return [];
    const { moves, unaided, tries } = result;
    return [
      [key, { moves, unaided: unaided === true, ...(typeof tries === "number" && { tries }) }],
    ];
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

/** Notes a win on a level or a daily, and says whether it is the first. A result only improves. */
export function recordWin({ puzzle, source, at, aided, tries }: Playthrough): boolean {
  if (source.kind !== "level" && source.kind !== "daily") return false;
  const key = source.kind === "daily" ? dailyKey(source.date, source.game) : keyOf(puzzle);
  const isFirst = !progress.peek()[key];
  progress.update((old) => {
    const best = old[key] ?? { moves: at, unaided: false, tries };
    const moves = Math.min(best.moves, at);
    return { ...old, [key]: { ...best, moves, unaided: best.unaided || !aided } };
  });
  return isFirst;
}
