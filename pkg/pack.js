import { packToJson, textOf } from "./arguments.js";
import { runJob } from "./jobs.js";
import { call } from "./module.js";
export function readPack(text) {
    return JSON.parse(call((wasm) => wasm.readPack(textOf("text", text))));
}
export function writePack(pack) {
    return call((wasm) => wasm.writePack(packToJson(pack)));
}
export function encodePack(pack) {
    return call((wasm) => wasm.encodePack(packToJson(pack)));
}
export function verifyPack(pack, options) {
    return runJob(() => ({ verify: { pack: packToJson(pack) } }), options);
}
