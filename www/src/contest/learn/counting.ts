// Counts the positions that the plain search visits under each set of ideas.

import type { Puzzle } from "mayan-puzzle";
import { type Ideas, type PlainProgress, plainSearch } from "#internal";

export const SOUND_IDEAS = ["leftSwaps", "tooFew", "failures", "columns"] as const;

/** A count stops here, and says so. */
export const MOST_POSITIONS = 500_000;
/** A few milliseconds of work, after which the page may take input again. */
const BATCH = 1000;
const SLICE_MS = 12;

/** Every set of the sound ideas, the fewest first, with or without the wrong one. */
export function combinations(equalSwaps: boolean): Ideas[] {
  const all = Array.from({ length: 2 ** SOUND_IDEAS.length }, (_, bits) => {
    const on = (bit: number): boolean => ((bits >> bit) & 1) === 1;
    return { leftSwaps: on(0), tooFew: on(1), failures: on(2), columns: on(3), equalSwaps };
  });
  const size = (ideas: Ideas): number => SOUND_IDEAS.filter((idea) => ideas[idea]).length;
  return all.sort((a, b) => size(a) - size(b));
}

/** Searches until it finishes, is cut short or is aborted, and reports on the way. */
export async function count(
  puzzle: Puzzle,
  ideas: Ideas,
  signal: AbortSignal,
  report: (progress: PlainProgress) => void,
): Promise<void> {
  const search = plainSearch(puzzle, ideas);
  let progress = search.advance(0);
  const goesOn = (): boolean => !progress.finished && progress.positions < MOST_POSITIONS;
  while (!signal.aborted) {
    const end = performance.now() + SLICE_MS;
    while (goesOn() && performance.now() < end) progress = search.advance(BATCH);
    report(progress);
    if (!goesOn()) break;
    await new Promise((resume) => setTimeout(resume));
  }
  search.free();
}
