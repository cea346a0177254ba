// One player's game on one puzzle, as a plain value.

import type { Difficulty, Game, Move, Puzzle, Recipe } from "mayan-puzzle";
import { MOST } from "#internal";
import { columnsOf, type GameInProgress } from "../../board/game";
import { sameMove } from "../../model/timeline";

/** Where a puzzle came from, which gives it its title, its address and what follows it. */
export type Source =
  | { kind: "board" }
  | { kind: "level"; pack: string; index: number }
  | { kind: "daily"; date: string; game: Game }
  | { kind: "generated"; difficulty: Difficulty; seed: number; recipe?: Recipe };

export interface Playthrough extends GameInProgress {
  source: Source;
  /** Whether the coach or a replay has given anything away. */
  aided: boolean;
  /** 1, and one more for each restart and each way back from a loss. */
  tries: number;
}

export type Outcome = "open" | "won" | "lost";

/**
 * Names a puzzle by all that matters in play, which leaves out its goal. Saved progress is filed
 * under these names, so they never change.
 */
export function keyOf({ columns, rows, limit, equalSwaps, verticalSwaps }: Puzzle): string {
  const blocks = columns.map((column) => column.map((colour) => colour.toString(11)).join(""));
  const height = rows ?? Math.max(7, ...columns.map((column) => column.length));
  const rules = `${equalSwaps === false ? "n" : ""}${verticalSwaps ? "v" : ""}`;
  return `${blocks.join("-")}/${height}/${limit ?? ""}/${rules}`;
}

export function isEmpty({ columns }: Puzzle): boolean {
  return columns.every((column) => column.length === 0);
}

/** Starts a game, after as many of the given moves as its limit allows. */
export function begin(puzzle: Puzzle, source: Source, moves: Move[] = []): Playthrough {
  const line = moves.slice(0, puzzle.limit);
  // A limit means "at most" here, whatever the goal of the puzzle.
  const atMost: Puzzle = { ...puzzle, goal: "shortest" };
  return { puzzle: atMost, source, line, at: line.length, aided: line.length > 0, tries: 1 };
}

export function played({ line, at }: Playthrough): Move[] {
  return line.slice(0, at);
}

export function movesLeft({ puzzle, at }: Playthrough): number | undefined {
  return puzzle.limit === undefined ? undefined : puzzle.limit - at;
}

/** The board as it stands, as a puzzle whose limit is the moves left. */
export function positionOf(game: Playthrough): Puzzle {
  const limit = movesLeft(game);
  return { ...game.puzzle, columns: columnsOf(game), ...(limit !== undefined && { limit }) };
}

export function outcomeOf(game: Playthrough): Outcome {
  if (isEmpty(positionOf(game))) return "won";
  return game.at >= (game.puzzle.limit ?? MOST.moves) ? "lost" : "open";
}

/** Plays a legal move. Playing the one that was just undone keeps the rest for Redo. */
export function withMove(game: Playthrough, move: Move): Playthrough {
  const { line, at } = game;
  const again = sameMove(line[at], move);
  return { ...game, line: again ? line : [...played(game), move], at: at + 1 };
}

/** Goes back or forth along the line. */
export function withStep(game: Playthrough, step: number): Playthrough {
  const at = Math.max(0, Math.min(game.line.length, step));
  const triesAgain = at < game.at && (at === 0 || outcomeOf(game) === "lost");
  return { ...game, at, tries: game.tries + (triesAgain ? 1 : 0) };
}
