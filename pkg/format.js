import { textOf, toJson } from "./arguments.js";
import { call } from "./module.js";
export function parse(text, options) {
    return call((wasm) => wasm.parse(textOf("text", text), toJson(options ?? {})));
}
export function read(text, options) {
    return call((wasm) => wasm.read(textOf("text", text), toJson(options ?? {})));
}
export function encode(shared) {
    return call((wasm) => wasm.encode(toJson(shared)));
}
export function decode(linkOrCode) {
    return call((wasm) => wasm.decode(textOf("link", linkOrCode)));
}
export function write(shared, format) {
    return call((wasm) => wasm.write(toJson(shared), toJson(format)));
}
export function losses(shared, format) {
    return call((wasm) => wasm.losses(toJson(shared), toJson(format)));
}
export function writeMoves(moves) {
    return call((wasm) => wasm.writeMoves(toJson(moves)));
}
