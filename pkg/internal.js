export { decodeBytes } from "./arguments.js";
export * from "./lesson.js";
export { compiled } from "./module.js";
export { whyIllegal } from "./rules.js";
export { alternatives, solveKnowing } from "./solve.js";
export { pitfalls, Tester, testPackage } from "./tester.js";
export { MOST } from "./wasm/limits.js";
