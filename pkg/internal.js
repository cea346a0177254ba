// What the page imports as "#internal". It is no part of the package's API, and may change.
export { decodeBytes } from "./arguments.js";
export { solveKnowing } from "./solve.js";
export { MOST } from "./wasm/limits.js";
