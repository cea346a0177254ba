import { toJson } from "./arguments.js";
import { call } from "./module.js";
/** Plays moves under the puzzle's rules, whatever its goal and limit. An illegal move throws. */
export function simulate(puzzle, moves) {
    return call((wasm) => wasm.simulate(toJson(puzzle), toJson(moves)));
}
/** Every legal first move, in move order. A swap appears twice, once for each of its blocks. */
export function legalMoves(puzzle) {
    return call((wasm) => wasm.legalMoves(toJson(puzzle)));
}
/** The puzzle that a draft describes, with defaults filled in. It throws the draft's first fault. */
export function validate(draft) {
    return call((wasm) => wasm.validate(toJson(draft)));
}
/** The draft once everything has fallen and cleared. */
export function settle(draft) {
    return call((wasm) => wasm.settle(toJson(draft)));
}
/** The same puzzle, open to changes. */
export function toDraft(puzzle) {
    return call((wasm) => wasm.toDraft(toJson(puzzle)));
}
/** An empty board with a game's size and rules. */
export function emptyDraft(game) {
    return call((wasm) => wasm.emptyDraft(toJson(game)));
}
