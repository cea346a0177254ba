// Advice from any position. A position is a puzzle whose limit, if it has one, is the most moves
// that may still be played; its goal is ignored.
import { toJson } from "./arguments.js";
import { runJob } from "./jobs.js";
/** The next move of the best line from a position, whose limit is the moves left. */
export function hint(position, options) {
    return runJob(() => ({ type: "hint", position: toJson(position) }), options);
}
/** Marks each legal move of a position with the moves still needed after it, or as lost. */
export function analyse(position, options) {
    return runJob(() => ({ type: "analyse", position: toJson(position) }), options);
}
/** The last position that could still be won, in moves played from the puzzle's start. */
export function lastWinnable(puzzle, moves, options) {
    return runJob(() => ({ type: "review", puzzle: toJson(puzzle), moves: toJson(moves) }), options);
}
/** Counts and lists the shortest solutions of a position. */
export function countSolutions(position, options) {
    return runJob(() => ({ type: "count", position: toJson(position) }), options);
}
