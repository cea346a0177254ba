import { toJson } from "./arguments.js";
import { call } from "./module.js";
import type { Draft, Game, Illegal, Move, Puzzle, Replay } from "./wasm/mayan.js";

/** Plays moves under the puzzle's rules, whatever its goal and limit. An illegal move throws. */
export function simulate(puzzle: Puzzle, moves: Move[]): Replay {
  return call((wasm) => wasm.simulate(toJson(puzzle), toJson(moves)));
}

/** Every legal first move, in move order. A swap appears twice, once for each of its blocks. */
export function legalMoves(puzzle: Puzzle): Move[] {
  return call((wasm) => wasm.legalMoves(toJson(puzzle)));
}

/** The rule that a first move breaks, if any. */
export function whyIllegal(puzzle: Puzzle, move: Move): Illegal | undefined {
  return call((wasm) => wasm.whyIllegal(toJson(puzzle), toJson([move])));
}

/** The puzzle that a draft describes, with defaults filled in. It throws the draft's first fault. */
export function validate(draft: Draft): Puzzle {
  return call((wasm) => wasm.validate(toJson(draft)));
}

/** The draft once everything has fallen and cleared. */
export function settle(draft: Draft): Draft {
  return call((wasm) => wasm.settle(toJson(draft)));
}

/** The same puzzle, open to changes. */
export function toDraft(puzzle: Puzzle): Draft {
  return call((wasm) => wasm.toDraft(toJson(puzzle)));
}

/** An empty board with a game's size and rules. */
export function emptyDraft(game: Game): Draft {
  return call((wasm) => wasm.emptyDraft(toJson(game)));
}
