export { decodeBytes } from "./arguments.js";
export { whyIllegal } from "./rules.js";
export { alternatives, type Known, solveKnowing } from "./solve.js";
export { MOST } from "./wasm/limits.js";
export type { Alternative, Change } from "./wasm/mayan.js";
