import { runJob, runJobNow } from "./jobs.js";
import type { JobOptions, Options } from "./options.js";
import { race } from "./race.js";
import type { Answer, Puzzle } from "./wasm/mayan.js";

/** Searches on this thread, which it blocks until it finishes or its time is up. */
export function solve(puzzle: Puzzle, options?: Options): Answer {
  return runJobNow("solve", puzzle, options);
}

/**
 * Searches in a worker. Stopped by its signal or its time limit, it resolves with the best answer
 * so far and `finished: false`.
 */
export function solveAsync(puzzle: Puzzle, options?: JobOptions): Promise<Answer> {
  return runJob("solve", puzzle, options, race);
}
