export { decodeBytes } from "./arguments.js";
export { type Known, solveKnowing } from "./solve.js";
export { MOST } from "./wasm/limits.js";
