// Advice from any position. A position is a puzzle whose limit, if it has one, is the most moves
// that may still be played; its goal is ignored.

import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
import type { JobOptions } from "./options.js";
import type { Analysis, Hint, LastWinnable, Move, Puzzle, Solutions } from "./wasm/mayan.js";

/** The next move of the best line from a position, whose limit is the moves left. */
export function hint(position: Puzzle, options?: JobOptions<Hint>): Promise<Hint> {
  return runJob(() => ({ hint: { position: toJson(position) } }), options);
}

/** Marks each legal move of a position with the moves still needed after it, or as lost. */
export function analyse(position: Puzzle, options?: JobOptions<Analysis>): Promise<Analysis> {
  return runJob(() => ({ analyse: { position: toJson(position) } }), options);
}

/** The last position that could still be won, in moves played from the puzzle's start. */
export function lastWinnable(
  puzzle: Puzzle,
  moves: Move[],
  options?: JobOptions<LastWinnable>,
): Promise<LastWinnable> {
  return runJob(() => ({ review: { puzzle: toJson(puzzle), moves: toJson(moves) } }), options);
}

/** Counts and lists the shortest solutions of a position. */
export function countSolutions(
  position: Puzzle,
  options?: JobOptions<Solutions>,
): Promise<Solutions> {
  return runJob(() => ({ count: { position: toJson(position) } }), options);
}
