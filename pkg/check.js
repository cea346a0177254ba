import { toJson, toText } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { call } from "./module.js";
function order(puzzle, output) {
    return { type: "check", puzzle: toJson(puzzle), output: toText("output", output) };
}
/**
 * Judges what a contest solution printed for a puzzle, and names the bugs that give a wrong output.
 * It blocks this thread until it finishes or its time is up.
 */
export function check(puzzle, output, options) {
    return runJobNow(order(puzzle, output), options);
}
/** Like `check`, in a worker. The verdict comes by `onProgress` before the search for bugs ends. */
export function checkAsync(puzzle, output, options) {
    return runJob(() => order(puzzle, output), options);
}
/** Small contest inputs that between them catch every bug that `check` can name. */
export function traps() {
    return call((wasm) => wasm.traps());
}
