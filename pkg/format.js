import { textOf, toJson } from "./arguments.js";
import { call } from "./module.js";
/** The one valid puzzle in a text or in a file's bytes, in any format, with defaults filled in. */
export function parse(text, options) {
    return call((wasm) => wasm.parse(textOf("text", text), toJson(options ?? {})));
}
/** Like `parse`, but it also takes a board that breaks the rules, moves, or a set of puzzles. */
export function read(text, options) {
    return call((wasm) => wasm.read(textOf("text", text), toJson(options ?? {})));
}
/** The part of a link after "#". */
export function encode(shared) {
    return call((wasm) => wasm.encode(toJson(shared)));
}
/** What a link or its code holds, with defaults filled in. A cut or mistyped one throws. */
export function decode(linkOrCode) {
    return call((wasm) => wasm.decode(textOf("link", linkOrCode)));
}
/** The puzzle as text, ending in a line break. Contest text needs a limit. */
export function write(shared, format) {
    return call((wasm) => wasm.write(toJson(shared), toJson(format)));
}
/** What would differ if the puzzle were written in this format and read again. */
export function losses(shared, format) {
    return call((wasm) => wasm.losses(toJson(shared), toJson(format)));
}
/** The contest's output for these moves, a line for each. */
export function writeMoves(moves) {
    return call((wasm) => wasm.writeMoves(toJson(moves)));
}
