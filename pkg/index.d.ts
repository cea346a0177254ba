export { type ErrorInfo, MayanError } from "./error.js";
export { init as default, type ModuleSource } from "./module.js";
export type { JobOptions, Options } from "./options.js";
export { emptyDraft, legalMoves, settle, simulate, toDraft, validate } from "./rules.js";
export { solve, solveAsync } from "./solve.js";
export type { Answer, Block, Cell, Dir, Draft, Game, Goal, Illegal, Move, Puzzle, Reason, Replay, ReplayEvent, Shift, Status, Step, } from "./wasm/mayan.js";
