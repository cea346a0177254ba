// A game in progress: which moves it allows, and how it is shown. The simulator judges every move.

import { batch } from "@preact/signals-core";
import { type Cell, MayanError, type Move, type Puzzle, simulate } from "mayan-puzzle";
import { type Timeline, timelineOf } from "../model/timeline";
import type { Playback } from "./playback";
import type { Refusal } from "./words";

export interface GameInProgress {
  puzzle: Puzzle;
  /** The moves played, then those that were undone and can be redone. */
  line: Move[];
  /** How many of them are played. */
  at: number;
}

const OFFSETS = { right: [1, 0], left: [-1, 0], up: [0, 1], down: [0, -1] } as const;

/** The cell that a move slides its block into. */
export function targetOf({ x, y, dir }: Move): Cell {
  const [across, up] = OFFSETS[dir];
  return { x: x + across, y: y + up };
}

export function columnsOf({ puzzle, line, at }: GameInProgress): number[][] {
  return (simulate(puzzle, line.slice(0, at)).steps.at(-1) ?? puzzle).columns;
}

/** Nothing if the move can be played. A limit means "at most", whatever the puzzle's goal. */
export function refusalOf({ puzzle, line, at }: GameInProgress, move: Move): Refusal | undefined {
  if (at >= (puzzle.limit ?? Infinity)) return "out-of-moves";
  try {
    simulate(puzzle, [...line.slice(0, at), move]);
    return undefined;
  } catch (error) {
    if (!(error instanceof MayanError)) throw error;
    if (error.code === "too-many-moves") return "out-of-moves";
    if (error.code === "illegal-move") return error.why as Refusal;
    throw error;
  }
}

/** The time at which the slide of move `index` has covered `reach` of its way. */
export function timeOfReach({ phases, stops }: Timeline, index: number, reach: number): number {
  const slide = phases.find(({ start }) => start === stops[index]);
  if (!slide) return 0;
  // The inverse of the slide's easing. It stops just short, so that nothing falls or clears yet.
  const progress = Math.min(0.99, Math.acos(1 - 2 * reach) / Math.PI);
  return slide.start + progress * (slide.end - slide.start);
}

/** Shows a game's position at once, cutting short an animation or a drag. */
export function showPosition(playback: Playback, { puzzle, line, at }: GameInProgress): void {
  playback.load(timelineOf(puzzle, line), at);
}

/** Shows a game's last move with its block `reach` of the way along, and holds it there. */
export function holdLastMove(playback: Playback, game: GameInProgress, reach: number): void {
  const timeline = timelineOf(game.puzzle, game.line);
  batch(() => {
    playback.load(timeline);
    playback.seek(timeOfReach(timeline, game.at - 1, reach));
  });
}

/** Animates a game's last move, whose block has already been dragged `reach` of its way. */
export function showLastMove(playback: Playback, game: GameInProgress, reach = 0): void {
  batch(() => {
    holdLastMove(playback, game, reach);
    playback.animateTo(game.at);
  });
}
