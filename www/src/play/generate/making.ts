// Makes daily and new puzzles, one at a time, away from the main thread.

import { computed, signal } from "@preact/signals";
import { daily, type Game, type Generation, generate, type Recipe } from "mayan-puzzle";
import type { Playthrough } from "../game/playthrough";

const job = signal<AbortController | undefined>(undefined);
const MAKING_MS = 60_000;

export const isMaking = computed(() => job.value !== undefined);

export function cancelMaking(): void {
  job.peek()?.abort();
  job.value = undefined;
}

type Made = Generation["puzzles"][number];

/** Resolves with nothing if the player cancels or goes elsewhere meanwhile. */
async function make(
  work: (options: { signal: AbortSignal; timeLimitMs: number }) => Promise<Generation>,
): Promise<Made | undefined> {
  cancelMaking();
  const started = new AbortController();
  job.value = started;
  try {
    const [made] = (await work({ signal: started.signal, timeLimitMs: MAKING_MS })).puzzles;
    if (started.signal.aborted) return undefined;
    if (made) return made;
    throw Object.assign(new Error("no puzzle was found in time"), { code: "making-too-slow" });
  } catch (error) {
    if (started.signal.aborted) return undefined;
    // The words for these errors are seldom needed. Without them, the error's own are shown.
    await import("./errors").then(({ defineMakingErrors }) => defineMakingErrors()).catch(() => {});
    throw error;
  } finally {
    if (job.peek() === started) job.value = undefined;
  }
}

export type SourcedPuzzle = Pick<Playthrough, "puzzle" | "source">;

export async function makeDaily(date: string, game: Game): Promise<SourcedPuzzle | undefined> {
  const made = await make((options) => daily(date, game, options));
  return made && { puzzle: made.puzzle, source: { kind: "daily", date, game } };
}

/** Makes a puzzle, by chance unless the recipe has a seed. */
export async function makePuzzle(recipe: Recipe): Promise<SourcedPuzzle | undefined> {
  const seed = recipe.seed ?? Math.floor(Math.random() * 1e9);
  const made = await make((options) => generate({ ...recipe, seed }, options));
  if (!made) return undefined;
  const { puzzle, rating } = made;
  return { puzzle, source: { kind: "generated", difficulty: rating.difficulty, seed, recipe } };
}
