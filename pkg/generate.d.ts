import type { JobOptions } from "./options.js";
import type { Difficulty, Game, Generation, Puzzle, Rated } from "./wasm/mayan.js";
/** What kind of puzzle to make. It needs a length, a difficulty, or both. */
export interface Recipe {
    /** The length of the shortest solution, 1 to 8. */
    length?: number;
    /** The difficulty that the puzzle must be rated at. */
    difficulty?: Difficulty;
    /** The game whose size and rules to take: `mayan` by default. */
    game?: Game;
    /** The number of columns, in place of the game's. */
    width?: number;
    /** The height, in place of the game's. */
    rows?: number;
    /** Whether blocks may swap vertically, in place of the game's rule. */
    verticalSwaps?: boolean;
    /** How many colours it has; by default, as many as suit its blocks. */
    colours?: number;
    /** About how many blocks it has; by default, as many as suit its length and size. */
    blocks?: number;
    /** Whether just one list of moves may be shortest. */
    unique?: boolean;
    /** A whole number, at random by default. The same recipe and seed give the same puzzles. */
    seed?: number;
    /** How many puzzles to make, 1 (the default) to 1000. */
    count?: number;
}
/** Makes puzzles of a proven shortest length. Rejects if it can find none, or too few. */
export declare function generate(recipe: Recipe, options?: JobOptions<Generation>): Promise<Generation>;
/**
 * Makes the puzzle of a day, which is the same for everyone.
 * @param date written as `YYYY-MM-DD`
 */
export declare function daily(date: string, game?: Game, options?: JobOptions<Generation>): Promise<Generation>;
/** Measures a puzzle and estimates how hard it is. */
export declare function rate(puzzle: Puzzle, options?: JobOptions<Rated>): Promise<Rated>;
