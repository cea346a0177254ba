import { runJob } from "./jobs.js";
/** Makes puzzles of a proven shortest length. Rejects if it can find none, or too few. */
export function generate(recipe, options) {
    return runJob("generate", recipe, options);
}
/**
 * Makes the puzzle of a day, which is the same for everyone.
 * @param date written as `YYYY-MM-DD`
 */
export function daily(date, game, options) {
    return runJob("daily", { date, game }, options);
}
/** Measures a puzzle and estimates how hard it is. */
export function rate(puzzle, options) {
    return runJob("rate", puzzle, options);
}
