import type { JobOptions, Options } from "./options.js";
import type { Alternative, Answer, Move, Puzzle } from "./wasm/mayan.js";
/** Searches on this thread, which it blocks until it finishes or its time is up. */
export declare function solve(puzzle: Puzzle, options?: Options): Answer;
/**
 * Searches in workers, on every core if it lasts. Stopped by its signal or its time limit, it
 * resolves with the best answer so far and `finished: false`.
 */
export declare function solveAsync(puzzle: Puzzle, options?: JobOptions): Promise<Answer>;
/** What is known of a puzzle whose goal is `shortest`. For the goal `exact` it is ignored. */
export interface Known {
    /** Lists of moves. Those that do not clear the board within its limit are ignored. */
    lists: Move[][];
    /** A bound that an earlier search of the same puzzle has proven. It is taken on trust. */
    lowerBound?: number | undefined;
}
/** Like `solveAsync`, but no unfinished answer is worse than what is already known. */
export declare function solveKnowing(puzzle: Puzzle, known: Known, options?: JobOptions): Promise<Answer>;
/** The other rules worth trying on a puzzle with this answer: none unless it is unsolvable. */
export declare function alternatives(puzzle: Puzzle, { reason }: Answer): Alternative[];
