// The ways to get a puzzle onto the table.

import { signal } from "@preact/signals";
import { daily, type Game, type Generation, generate, type Recipe } from "mayan-puzzle";
import { type Attempt, keyOf } from "../game/attempt";
import { latestLevel } from "../game/saved";
import { open } from "../game/table";
import { CAMPAIGN, firstUncleared, packOf } from "./shelf";
import "./errors";

/** A place in a pack. */
export interface Place {
  pack: string;
  index: number;
}

/** Set while a puzzle is being made. */
export const making = signal<AbortController | undefined>(undefined);

const MAKING_MS = 60_000;

export function cancelMaking(): void {
  making.peek()?.abort();
  making.value = undefined;
}

/** Says whether there is such a level. */
export function openLevel({ pack, index }: Place, keepWin = false): boolean {
  const level = packOf(pack)?.levels[index];
  if (!level) return false;
  cancelMaking();
  open(level.puzzle, { kind: "level", pack, index }, keepWin);
  return true;
}

/** Where a game stands in its pack, unless the pack has since been removed or changed. */
export function placeOf({ source, puzzle }: Attempt): Place | undefined {
  if (source.kind !== "level") return undefined;
  const level = packOf(source.pack)?.levels[source.index];
  return level && keyOf(level.puzzle) === keyOf(puzzle) ? source : undefined;
}

/** The level after this one; after the last, the first that was skipped. */
export function placeAfter({ pack, index }: Place): Place | undefined {
  const whole = packOf(pack);
  const next = whole && (index + 1 < whole.levels.length ? index + 1 : firstUncleared(whole));
  return next === undefined ? undefined : { pack, index: next };
}

/** Where to carry on with a pack; by default, with the one that was last played. */
export function placeToResume(id?: string): Place {
  const latest = latestLevel();
  const pack = id ?? (latest && packOf(latest.pack) ? latest.pack : CAMPAIGN);
  const whole = packOf(pack);
  const start = latest?.pack === pack ? latest.index : 0;
  return { pack, index: (whole && firstUncleared(whole, start)) ?? 0 };
}

type Made = Generation["puzzles"][number];

/** Resolves with nothing if the player cancels or goes elsewhere meanwhile. */
async function make(
  work: (options: { signal: AbortSignal; timeLimitMs: number }) => Promise<Generation>,
): Promise<Made | undefined> {
  cancelMaking();
  const job = new AbortController();
  making.value = job;
  try {
    const [made] = (await work({ signal: job.signal, timeLimitMs: MAKING_MS })).puzzles;
    if (job.signal.aborted) return undefined;
    if (made) return made;
    throw Object.assign(new Error("no puzzle was found in time"), { code: "making-too-slow" });
  } finally {
    if (making.peek() === job) making.value = undefined;
  }
}

export async function openDaily(date: string, game: Game, keepWin = false): Promise<void> {
  const made = await make((options) => daily(date, game, options));
  if (made) open(made.puzzle, { kind: "daily", date, game }, keepWin);
}

/** Makes a puzzle, by chance unless the recipe has a seed, and says whether it was opened. */
export async function openGenerated(recipe: Recipe): Promise<boolean> {
  const seed = recipe.seed ?? Math.floor(Math.random() * 1e9);
  const made = await make((options) => generate({ ...recipe, seed }, options));
  if (made) open(made.puzzle, { kind: "generated", difficulty: made.rating.difficulty, seed });
  return made !== undefined;
}
