export { decodeBytes } from "./arguments.js";
export * from "./lesson.js";
export { whyIllegal } from "./rules.js";
export { alternatives, type Known, solveKnowing } from "./solve.js";
export { type Ending, initWithTester, type Layout, pitfalls, type Run, Tester, testPackage, } from "./tester.js";
export { MOST } from "./wasm/limits.js";
export type { Alternative, Cause, Change, ContestRun, Fault, Feature, Outcome, Pitfall, TestFile, TestReport, } from "./wasm/mayan.js";
