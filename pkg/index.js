export { MayanError } from "./error.js";
export { init as default } from "./module.js";
export { emptyDraft, legalMoves, settle, simulate, toDraft, validate } from "./rules.js";
export { solve, solveAsync } from "./solve.js";
