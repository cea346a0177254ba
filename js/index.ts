export { check, checkAsync, traps } from "./check.js";
export { analyse, countSolutions, hint, lastWinnable } from "./coach.js";
export { type ErrorCode, type ErrorInfo, MayanError } from "./error.js";
export {
  decode,
  encode,
  losses,
  parse,
  type ReadOptions,
  read,
  write,
  writeMoves,
} from "./format.js";
export { daily, generate, rate } from "./generate.js";
export { init as default, type ModuleSource } from "./module.js";
export type { JobOptions, Options } from "./options.js";
export { encodePack, readPack, verifyPack, writePack } from "./pack.js";
export { emptyDraft, legalMoves, settle, simulate, toDraft, validate } from "./rules.js";
export { solve, solveAsync } from "./solve.js";
export type {
  Analysis,
  Answer,
  Block,
  Bug,
  Cell,
  CheckReport,
  Difficulty,
  Dir,
  Doubt,
  Draft,
  Format,
  Game,
  Generated,
  Generation,
  Goal,
  Hint,
  Illegal,
  LastWinnable,
  Level,
  LevelReport,
  Loss,
  Move,
  MoveOutlook,
  Outlook,
  Pack,
  Puzzle,
  Rated,
  Rating,
  Reading,
  Reason,
  Recipe,
  Replay,
  ReplayEvent,
  SetEntry,
  Shared,
  Shift,
  Solutions,
  Spacing,
  Status,
  Step,
  Trap,
  Verdict,
  Verification,
  WhiteSpace,
} from "./wasm/mayan.js";
