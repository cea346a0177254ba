import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
export function hint(position, options) {
    return runJob(() => ({ type: "hint", position: toJson(position) }), options);
}
export function analyse(position, options) {
    return runJob(() => ({ type: "analyse", position: toJson(position) }), options);
}
export function lastWinnable(puzzle, moves, options) {
    return runJob(() => ({ type: "review", puzzle: toJson(puzzle), moves: toJson(moves) }), options);
}
export function countSolutions(position, options) {
    return runJob(() => ({ type: "count", position: toJson(position) }), options);
}
