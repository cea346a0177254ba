import { toJson } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { call } from "./module.js";
export function solve(puzzle, options) {
    return runJobNow({ solve: { puzzle: toJson(puzzle) } }, options);
}
export function solveAsync(puzzle, options) {
    return solveKnowing(puzzle, { lists: [] }, options);
}
export function solveKnowing(puzzle, known, options) {
    let asked;
    const order = (known) => {
        asked ??= toJson(puzzle);
        return { solve: { puzzle: asked, known: toJson(known) } };
    };
    const resume = ({ moves, lowerBound }) => order({ lists: [moves], lowerBound });
    return runJob(() => order(known), options, resume);
}
export function alternatives(puzzle, { reason }) {
    return reason ? call((wasm) => wasm.alternatives(toJson(puzzle), toJson(reason))) : [];
}
