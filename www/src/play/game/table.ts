// The game on the table. It changes the moment a move is made and the picture follows, so no input
// ever waits for an animation.

import { batch, computed, signal } from "@preact/signals";
import type { Cell, Move, Puzzle } from "mayan-puzzle";
import { stillTimeline, timelineOf } from "../../model/timeline";
import { createPlayback } from "../../state/playback";
import {
  type Attempt,
  begin,
  isEmpty,
  outcomeOf,
  played,
  positionOf,
  type Refusal,
  refusalOf,
  type Source,
  withMove,
  withStep,
} from "./attempt";
import { timeOfReach } from "./gesture";
import { recordWin } from "./progress";
import { saveAttempt, savedAttempt } from "./saved";

export const attempt = signal<Attempt | undefined>(undefined);
/** The block that the next tap or arrow key moves. */
export const selected = signal<Cell | undefined>(undefined);
/** Why the last try at a move came to nothing. */
export const refusal = signal<Refusal | undefined>(undefined);

export const playback = createPlayback(stillTimeline([[0]]));

export const position = computed(() => attempt.value && positionOf(attempt.value));
export const outcome = computed(() => attempt.value && outcomeOf(attempt.value));
/** Whether the picture shows the position, with nothing moving. */
export const atRest = computed(
  () => playback.time.value === playback.timeline.value.stops[attempt.value?.at ?? 0],
);

function put(next: Attempt, show: () => void): void {
  batch(() => {
    attempt.value = next;
    selected.value = undefined;
    refusal.value = undefined;
    show();
  });
  saveAttempt(next);
}

/** Shows the position at once, cutting short an animation or a drag. */
export function snap(): void {
  const now = attempt.peek();
  if (now) playback.load(timelineOf(now.puzzle, now.line), now.at);
}

/**
 * Puts a puzzle on the table, as it was left. One that was won starts afresh, unless `keepWin`.
 * Without a source it keeps the one that it had.
 */
export function open(puzzle: Puzzle, source?: Source, keepWin = false): void {
  const saved = savedAttempt(puzzle);
  const from = source ?? saved?.source ?? { kind: "board" };
  const goesOn = saved && (keepWin || outcomeOf(saved) !== "won");
  put(goesOn ? { ...saved, source: from } : begin(puzzle, from), snap);
  // A pack may hold an empty level, which must not stand in the way of finishing it.
  if (isEmpty(puzzle)) recordWin(begin(puzzle, from));
}

/** Puts a puzzle on the table after some moves of a replay; after all of them, at its start. */
export function takeOver(puzzle: Puzzle, moves: Move[]): void {
  const taken = begin(puzzle, savedAttempt(puzzle)?.source ?? { kind: "board" }, moves);
  put(outcomeOf(taken) === "won" ? { ...taken, line: [], at: 0 } : taken, snap);
}

export function clearTable(): void {
  attempt.value = undefined;
}

/** Shows a block part of the way through a move that is not played yet. */
export function preview(move: Move, reach: number): void {
  const now = attempt.peek();
  if (!now) return;
  const timeline = timelineOf(now.puzzle, [...played(now), move]);
  batch(() => {
    playback.load(timeline, now.at);
    playback.seek(timeOfReach(timeline, now.at, reach));
  });
}

/** Plays a move, whose block has already been dragged `reach` of its way. Says whether it could. */
export function play(move: Move, reach = 0): boolean {
  const now = attempt.peek();
  if (!now || outcome.peek() === "won") return false;
  const why = refusalOf(now, move);
  if (why) {
    refusal.value = why;
    return false;
  }
  const next = withMove(now, move);
  const timeline = timelineOf(next.puzzle, next.line);
  put(next, () => {
    playback.load(timeline, now.at);
    playback.seek(timeOfReach(timeline, now.at, reach));
    playback.animateTo(next.at);
  });
  if (outcome.peek() === "won") recordWin(next);
  return true;
}

/** Goes to a step of the line. Only the last move of the way is animated. */
export function goTo(step: number): void {
  const now = attempt.peek();
  const next = now && withStep(now, step);
  if (!next || next.at === now.at) return;
  put(next, () => {
    playback.load(timelineOf(next.puzzle, next.line), next.at + Math.sign(now.at - next.at));
    playback.animateTo(next.at);
  });
}

export function undo(): void {
  goTo((attempt.peek()?.at ?? 0) - 1);
}

export function redo(): void {
  goTo((attempt.peek()?.at ?? 0) + 1);
}

/** Goes back to the start, from where Redo retraces the moves. After a win it is a new game. */
export function restart(): void {
  const now = attempt.peek();
  if (!now) return;
  put(outcome.peek() === "won" ? begin(now.puzzle, now.source) : withStep(now, 0), snap);
}

/** Notes that the player has had help with this game. */
export function markAided(): void {
  const now = attempt.peek();
  if (!now || now.aided) return;
  attempt.value = { ...now, aided: true };
  saveAttempt(attempt.value);
}
