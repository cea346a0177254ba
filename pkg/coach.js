import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
export function hint(position, options) {
    return runJob(() => ({ hint: { position: toJson(position) } }), options);
}
export function analyse(position, options) {
    return runJob(() => ({ analyse: { position: toJson(position) } }), options);
}
export function lastWinnable(puzzle, moves, options) {
    return runJob(() => ({ review: { puzzle: toJson(puzzle), moves: toJson(moves) } }), options);
}
export function countSolutions(position, options) {
    return runJob(() => ({ count: { position: toJson(position) } }), options);
}
