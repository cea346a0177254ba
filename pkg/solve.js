import { toJson } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { race } from "./race.js";
/** Searches on this thread, which it blocks until it finishes or its time is up. */
export function solve(puzzle, options) {
    return runJobNow({ type: "solve", puzzle: toJson(puzzle) }, options);
}
/**
 * Searches in a worker. Stopped by its signal or its time limit, it resolves with the best answer
 * so far and `finished: false`.
 */
export function solveAsync(puzzle, options) {
    return runJob(() => ({ type: "solve", puzzle: toJson(puzzle) }), options, race);
}
/** Like `solveAsync`, but no unfinished answer is worse than what is already known. */
export function solveKnowing(puzzle, known, options) {
    return runJob(() => ({ type: "solve", puzzle: toJson(puzzle), known: toJson(known) }), options, race);
}
