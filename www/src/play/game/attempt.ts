import {
  type Cell,
  type Difficulty,
  type Game,
  legalMoves,
  type Move,
  type Puzzle,
  simulate,
} from "mayan-puzzle";
import { sameCell } from "../../model/timeline";

/** Where a puzzle came from, which gives it its title, its address and what follows it. */
export type Source =
  | { kind: "board" }
  | { kind: "level"; pack: string; index: number }
  | { kind: "daily"; date: string; game: Game }
  | { kind: "generated"; difficulty: Difficulty; seed: number };

/** A game in progress. */
export interface Attempt {
  puzzle: Puzzle;
  source: Source;
  /** The moves played, then those that were undone and can be redone. */
  line: Move[];
  /** How many of them are played. */
  at: number;
  /** Whether the coach or a replay has given anything away. */
  aided: boolean;
}

export type Outcome = "open" | "won" | "out-of-moves";

/** Why a move cannot be played. */
export type Refusal = "out-of-moves" | "no-block" | "edge" | "sideways" | "no-partner" | "equal";

/** The longest list of moves that the simulator takes. */
const MOST_MOVES = 999;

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
export function begin(puzzle: Puzzle, source: Source, moves: Move[] = []): Attempt {
  const line = moves.slice(0, puzzle.limit);
  // A limit means "at most" here, whatever the goal of the puzzle.
  const atMost: Puzzle = { ...puzzle, goal: "shortest" };
  return { puzzle: atMost, source, line, at: line.length, aided: line.length > 0 };
}

export function played({ line, at }: Attempt): Move[] {
  return line.slice(0, at);
}

export function movesLeft({ puzzle, at }: Attempt): number | undefined {
  return puzzle.limit === undefined ? undefined : puzzle.limit - at;
}

/** The board as it stands, as a puzzle whose limit is the moves left. */
export function positionOf(attempt: Attempt): Puzzle {
  const { puzzle } = attempt;
  const { columns } = simulate(puzzle, played(attempt)).steps.at(-1) ?? puzzle;
  const limit = movesLeft(attempt);
  return { ...puzzle, columns, ...(limit !== undefined && { limit }) };
}

export function outcomeOf(attempt: Attempt): Outcome {
  if (isEmpty(positionOf(attempt))) return "won";
  return attempt.at >= (attempt.puzzle.limit ?? MOST_MOVES) ? "out-of-moves" : "open";
}

function sameMove(a: Move | undefined, b: Move): boolean {
  return sameCell(a, b) && a?.dir === b.dir;
}

/** Nothing if the move can be played. The simulator judges; the rest only finds the words. */
export function refusalOf(attempt: Attempt, move: Move): Refusal | undefined {
  if (outcomeOf(attempt) === "out-of-moves") return "out-of-moves";
  const position = positionOf(attempt);
  if (legalMoves(position).some((legal) => sameMove(legal, move))) return undefined;

  const { columns, verticalSwaps } = position;
  const to = targetOf(move);
  if (!columns[move.x]?.[move.y]) return "no-block";
  if (to.x === move.x && !verticalSwaps) return "sideways";
  if (!columns[to.x] || to.y < 0) return "edge";
  return columns[to.x]?.[to.y] ? "equal" : "no-partner";
}

const OFFSETS = { right: [1, 0], left: [-1, 0], up: [0, 1], down: [0, -1] } as const;

/** The cell that a move slides its block into. */
export function targetOf({ x, y, dir }: Move): Cell {
  const [across, up] = OFFSETS[dir];
  return { x: x + across, y: y + up };
}

/** Plays a legal move. Playing the one that was just undone keeps the rest for Redo. */
export function withMove(attempt: Attempt, move: Move): Attempt {
  const { line, at } = attempt;
  const again = sameMove(line[at], move);
  return { ...attempt, line: again ? line : [...played(attempt), move], at: at + 1 };
}

/** Goes back or forth along the line. */
export function withStep(attempt: Attempt, step: number): Attempt {
  return { ...attempt, at: Math.max(0, Math.min(attempt.line.length, step)) };
}
