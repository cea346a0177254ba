import type { Draft, Game, Illegal, Move, Puzzle, Replay } from "./wasm/mayan.js";
/** Plays moves under the puzzle's rules, whatever its goal and limit. An illegal move throws. */
export declare function simulate(puzzle: Puzzle, moves: Move[]): Replay;
/** Every legal first move, in move order. A swap appears twice, once for each of its blocks. */
export declare function legalMoves(puzzle: Puzzle): Move[];
/** The rule that a first move breaks, if any. */
export declare function whyIllegal(puzzle: Puzzle, move: Move): Illegal | undefined;
/** The puzzle that a draft describes, with defaults filled in. It throws the draft's first fault. */
export declare function validate(draft: Draft): Puzzle;
/** The draft once everything has fallen and cleared. */
export declare function settle(draft: Draft): Draft;
/** The same puzzle, open to changes. */
export declare function toDraft(puzzle: Puzzle): Draft;
/** An empty board with a game's size and rules. */
export declare function emptyDraft(game: Game): Draft;
