import { call } from "./module.js";
/** The one valid puzzle in a text or in a file's bytes, in any format, with defaults filled in. */
export function parse(text, options) {
    return call((wasm) => wasm.parse(text, options));
}
/** Like `parse`, but it also takes a board that breaks the rules, moves, or a set of puzzles. */
export function read(text, options) {
    return call((wasm) => wasm.read(text, options));
}
/** The part of a link after "#". */
export function encode(shared) {
    return call((wasm) => wasm.encode(shared));
}
/** What a link or its code holds, with defaults filled in. A cut or mistyped one throws. */
export function decode(linkOrCode) {
    return call((wasm) => wasm.decode(linkOrCode));
}
/** The puzzle as text, ending in a line break. Contest text needs a limit. */
export function write(shared, format) {
    return call((wasm) => wasm.write(shared, format));
}
/** What would differ if the puzzle were written in this format and read again. */
export function losses(shared, format) {
    return call((wasm) => wasm.losses(shared, format));
}
/** The contest's output for these moves, a line for each. */
export function writeMoves(moves) {
    return call((wasm) => wasm.writeMoves(moves));
}
