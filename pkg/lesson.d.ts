import type { Ideas, PlainSearch, Puzzle } from "./wasm/mayan.js";
export type { Branch, Ideas, PlainProgress, PlainSearch, Tried } from "./wasm/mayan.js";
/** The lesson's depth-first search. Its caller frees it. */
export declare function plainSearch(puzzle: Puzzle, ideas: Ideas): PlainSearch;
