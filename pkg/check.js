import { toJson, toText } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { call } from "./module.js";
function order(puzzle, output) {
    return { check: { puzzle: toJson(puzzle), output: toText("output", output) } };
}
export function check(puzzle, output, options) {
    return runJobNow(order(puzzle, output), options);
}
export function checkAsync(puzzle, output, options) {
    return runJob(() => order(puzzle, output), options);
}
export function traps() {
    return call((wasm) => wasm.traps());
}
