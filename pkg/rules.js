import { toJson } from "./arguments.js";
import { call } from "./module.js";
export function simulate(puzzle, moves) {
    return call((wasm) => wasm.simulate(toJson(puzzle), toJson(moves)));
}
export function legalMoves(puzzle) {
    return call((wasm) => wasm.legalMoves(toJson(puzzle)));
}
export function whyIllegal(puzzle, move) {
    return call((wasm) => wasm.whyIllegal(toJson(puzzle), toJson([move])));
}
export function validate(draft) {
    return call((wasm) => wasm.validate(toJson(draft)));
}
export function settle(draft) {
    return call((wasm) => wasm.settle(toJson(draft)));
}
export function toDraft(puzzle) {
    return call((wasm) => wasm.toDraft(toJson(puzzle)));
}
export function emptyDraft(game) {
    return call((wasm) => wasm.emptyDraft(toJson(game)));
}
