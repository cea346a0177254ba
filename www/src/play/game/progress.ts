import type { Game } from "mayan-puzzle";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { type Attempt, keyOf } from "./attempt";

/** The best that has been done on a level. */
interface Result {
  /** The fewest moves in which it was cleared. */
  moves: number;
  /** Whether it was ever cleared without help. */
  unaided: boolean;
}

type Progress = Record<string, Result>;

function readProgress(data: unknown, skipped?: () => void): Progress | undefined {
  if (!isRecord(data)) return undefined;
  const results = Object.entries(data).flatMap(([key, result]): [string, Result][] => {
    if (!isRecord(result) || typeof result.moves !== "number") return [];
    return [[key, { moves: result.moves, unaided: result.unaided === true }]];
  });
  if (results.length < Object.keys(data).length) skipped?.();
  return Object.fromEntries(results);
}

/** Levels are filed by their content, so progress follows one that is renamed or moved. */
const progress = stored<Progress>("play.progress", {}, readProgress);

export function dailyKey(date: string, game: Game): string {
  return `daily/${date}/${game}`;
}

export function resultOf(key: string): Result | undefined {
  return progress.value[key];
}

/** Notes a win on a level or a daily puzzle. A result only ever improves. */
export function recordWin({ puzzle, source, at, aided }: Attempt): void {
  if (source.kind !== "level" && source.kind !== "daily") return;
  const key = source.kind === "daily" ? dailyKey(source.date, source.game) : keyOf(puzzle);
  progress.update((old) => {
    const { moves, unaided } = old[key] ?? { moves: at, unaided: false };
    return { ...old, [key]: { moves: Math.min(moves, at), unaided: unaided || !aided } };
  });
}
