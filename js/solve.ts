import { toJson } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import type { JobOptions, Options } from "./options.js";
import { race } from "./race.js";
import type { Answer, Move, Puzzle } from "./wasm/mayan.js";

/** Searches on this thread, which it blocks until it finishes or its time is up. */
export function solve(puzzle: Puzzle, options?: Options): Answer {
  return runJobNow({ type: "solve", puzzle: toJson(puzzle) }, options);
}

/**
 * Searches in a worker. Stopped by its signal or its time limit, it resolves with the best answer
 * so far and `finished: false`.
 */
export function solveAsync(puzzle: Puzzle, options?: JobOptions): Promise<Answer> {
  return runJob(() => ({ type: "solve", puzzle: toJson(puzzle) }), options, race);
}

/** What is known of a puzzle whose goal is `shortest`. For the goal `exact` it is ignored. */
export interface Known {
  /** Lists of moves. Those that do not clear the board within its limit are ignored. */
  lists: Move[][];
  /** A bound that an earlier search of the same puzzle has proven. It is taken on trust. */
  lowerBound?: number | undefined;
}

/** Like `solveAsync`, but no unfinished answer is worse than what is already known. */
export function solveKnowing(puzzle: Puzzle, known: Known, options?: JobOptions): Promise<Answer> {
  return runJob(
    () => ({ type: "solve", puzzle: toJson(puzzle), known: toJson(known) }),
    options,
    race,
  );
}
