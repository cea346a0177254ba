export { decodeBytes } from "./arguments.js";
export * from "./lesson.js";
export { whyIllegal } from "./rules.js";
export { alternatives, solveKnowing } from "./solve.js";
export { initWithTester, type Layout, pitfalls, Tester, testPackage } from "./tester.js";
export { MOST } from "./wasm/limits.js";
export type { Alternative, Fault, Pitfall, TestReport } from "./wasm/mayan.js";
