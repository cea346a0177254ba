export { check, checkAsync, traps } from "./check.js";
export { analyse, countSolutions, hint, lastWinnable } from "./coach.js";
export { MayanError } from "./error.js";
export { decode, encode, losses, parse, read, write, writeMoves, } from "./format.js";
export { daily, generate, rate } from "./generate.js";
export { init as default } from "./module.js";
export { encodePack, readPack, verifyPack, writePack } from "./pack.js";
export { emptyDraft, legalMoves, settle, simulate, toDraft, validate } from "./rules.js";
export { solve, solveAsync } from "./solve.js";
