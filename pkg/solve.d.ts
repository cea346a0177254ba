import type { JobOptions, Options } from "./options.js";
import type { Answer, Puzzle } from "./wasm/mayan.js";
/** Searches on this thread, which it blocks until it finishes or its time is up. */
export declare function solve(puzzle: Puzzle, options?: Options): Answer;
/**
 * Searches in a worker. Stopped by its signal or its time limit, it resolves with the best answer
 * so far and `finished: false`.
 */
export declare function solveAsync(puzzle: Puzzle, options?: JobOptions): Promise<Answer>;
