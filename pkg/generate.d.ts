import type { JobOptions } from "./options.js";
import type { Game, Generation, Puzzle, Rated, Recipe } from "./wasm/mayan.js";
/** Makes puzzles of a proven shortest length. Rejects if it can find none, or too few. */
export declare function generate(recipe: Recipe, options?: JobOptions<Generation>): Promise<Generation>;
/**
 * Makes the puzzle of a day, which is the same for everyone.
 * @param date written as `YYYY-MM-DD`
 */
export declare function daily(date: string, game?: Game, options?: JobOptions<Generation>): Promise<Generation>;
/** Measures a puzzle and estimates how hard it is. */
export declare function rate(puzzle: Puzzle, options?: JobOptions<Rated>): Promise<Rated>;
