import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
import type { JobOptions } from "./options.js";
import type { Game, Generation, Puzzle, Rated, Recipe } from "./wasm/mayan.js";

/** Makes puzzles of a proven shortest length. Rejects if it can find none, or too few. */
export function generate(recipe: Recipe, options?: JobOptions<Generation>): Promise<Generation> {
  return runJob(() => ({ generate: { recipe: toJson(recipe) } }), options);
}

/**
 * Makes the puzzle of a day, which is the same for everyone.
 * @param date written as `YYYY-MM-DD`
 */
export function daily(
  date: string,
  game?: Game,
  options?: JobOptions<Generation>,
): Promise<Generation> {
  return runJob(() => ({ daily: { date: toJson(date), game: toJson(game ?? "mayan") } }), options);
}

/** Measures a puzzle and estimates how hard it is. */
export function rate(puzzle: Puzzle, options?: JobOptions<Rated>): Promise<Rated> {
  return runJob(() => ({ rate: { puzzle: toJson(puzzle) } }), options);
}
