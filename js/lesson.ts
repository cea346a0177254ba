import { toJson } from "./arguments.js";
import { call } from "./module.js";
import type { Ideas, PlainSearch, Puzzle } from "./wasm/mayan.js";

export type { Branch, Ideas, PlainProgress, PlainSearch, Tried } from "./wasm/mayan.js";

/** The lesson's depth-first search. Its caller frees it. */
export function plainSearch(puzzle: Puzzle, ideas: Ideas): PlainSearch {
  return call((wasm) => new wasm.PlainSearch(toJson(puzzle), ideas));
}
