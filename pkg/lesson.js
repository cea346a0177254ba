import { toJson } from "./arguments.js";
import { call } from "./module.js";
export function plainSearch(puzzle, ideas) {
    return call((wasm) => new wasm.PlainSearch(toJson(puzzle), ideas));
}
