import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
export function generate(recipe, options) {
    return runJob(() => ({ generate: { recipe: toJson(recipe) } }), options);
}
export function daily(date, game, options) {
    return runJob(() => ({ daily: { date: toJson(date), game: toJson(game ?? "mayan") } }), options);
}
export function rate(puzzle, options) {
    return runJob(() => ({ rate: { puzzle: toJson(puzzle) } }), options);
}
