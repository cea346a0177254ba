export { decodeBytes } from "./arguments.js";
export { whyIllegal } from "./rules.js";
export { alternatives, solveKnowing } from "./solve.js";
export { MOST } from "./wasm/limits.js";
