import type { JobOptions } from "./options.js";
import type { Analysis, Hint, LastWinnable, Move, Puzzle, Solutions } from "./wasm/mayan.js";
/** The next move of the best line from a position, whose limit is the moves left. */
export declare function hint(position: Puzzle, options?: JobOptions<Hint>): Promise<Hint>;
/** Marks each legal move of a position with the moves still needed after it, or as lost. */
export declare function analyse(position: Puzzle, options?: JobOptions<Analysis>): Promise<Analysis>;
/** The last position that could still be won, in moves played from the puzzle's start. */
export declare function lastWinnable(puzzle: Puzzle, moves: Move[], options?: JobOptions<LastWinnable>): Promise<LastWinnable>;
/** Counts and lists the shortest solutions of a position. */
export declare function countSolutions(position: Puzzle, options?: JobOptions<Solutions>): Promise<Solutions>;
