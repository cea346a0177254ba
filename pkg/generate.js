import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
/** Makes puzzles of a proven shortest length. Rejects if it can find none, or too few. */
export function generate(recipe, options) {
    return runJob(() => ({ type: "generate", recipe: toJson(recipe) }), options);
}
/**
 * Makes the puzzle of a day, which is the same for everyone.
 * @param date written as `YYYY-MM-DD`
 */
export function daily(date, game, options) {
    return runJob(() => ({ type: "daily", date: toJson(date), game: toJson(game ?? "mayan") }), options);
}
/** Measures a puzzle and estimates how hard it is. */
export function rate(puzzle, options) {
    return runJob(() => ({ type: "rate", puzzle: toJson(puzzle) }), options);
}
