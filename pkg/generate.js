import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
export function generate(recipe, options) {
    return runJob(() => ({ type: "generate", recipe: toJson(recipe) }), options);
}
export function daily(date, game, options) {
    return runJob(() => ({ type: "daily", date: toJson(date), game: toJson(game ?? "mayan") }), options);
}
export function rate(puzzle, options) {
    return runJob(() => ({ type: "rate", puzzle: toJson(puzzle) }), options);
}
