// The game on the screen. It changes the moment a move is made and the picture follows, so no input
// ever waits for an animation.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move, Puzzle } from "mayan-puzzle";
import { showLastMove, showPosition } from "../../board/game";
import { sameMove, stillTimeline, timelineOf } from "../../model/timeline";
import { createPlayback } from "../../state/playback";
import { isAnswerSeen } from "../../state/seen";
import { CAMPAIGN } from "../levels/campaign";
import {
  begin,
  keyOf,
  outcomeOf,
  type Playthrough,
  positionOf,
  type Source,
  withMove,
  withStep,
} from "./playthrough";
import { hasResult, recordWin, wasHelpedToday } from "./progress";
import { savedGame, saveGame } from "./saved";

const game = signal<Playthrough | undefined>(undefined);
const firstWin = signal(false);

export const current: ReadonlySignal<Playthrough | undefined> = game;
/** Whether the game has just been won, and its level or daily never was before. */
export const isFirstWin: ReadonlySignal<boolean> = firstWin;

export const playback = createPlayback(stillTimeline([[0]]));

/** Changes with the puzzle or its source, and not with each move. */
export const gameKey = computed(
  () => game.value && JSON.stringify([keyOf(game.value.puzzle), game.value.source]),
);
export const position = computed(() => game.value && positionOf(game.value));
/** Changes with each move, undo and new puzzle, and with nothing else. */
export const positionKey = computed(
  () => position.value && `${game.value?.at} ${keyOf(position.value)}`,
);
export const outcome = computed(() => game.value && outcomeOf(game.value));
/** Whether the picture shows the position, with nothing moving. */
export const atRest = computed(
  () => playback.time.value === playback.timeline.value.stops[game.value?.at ?? 0],
);
/** The outcome, once the picture has caught up with it. */
export const shownOutcome = computed(() => (atRest.value ? outcome.value : "open"));

/** Every change of position comes through here, so that no way of winning goes unrecorded. */
function put(next: Playthrough, show: () => void): Playthrough {
  const isWon = outcomeOf(next) === "won";
  // Solve may have shown the answer at any time since the game began, also in another tab.
  const judged =
    isWon && (isAnswerSeen(next.puzzle) || wasHelpedToday(next)) ? { ...next, aided: true } : next;
  batch(() => {
    game.value = judged;
    firstWin.value = isWon && recordWin(judged);
    show();
  });
  return judged;
}

function jumpTo(next: Playthrough): void {
  saveGame(put(next, () => showPosition(playback, next)));
}

/** Opens a puzzle as it was left. One that was won starts afresh, unless `keepWin`. */
export function openGame(puzzle: Puzzle, source: Source, keepWin = false): void {
  const saved = savedGame(puzzle);
  const wasWon = saved && outcomeOf(saved) === "won";
  const next = saved && (keepWin || !wasWon) ? { ...saved, source } : begin(puzzle, source);
  if (wasWon && keepWin) {
    // That win was judged when it was made. Watching its replay since then does not spoil it.
    batch(() => {
      game.value = next;
      // It has no result yet if it was won as a bare board, before it was known as a daily.
      firstWin.value = !hasResult(next) && recordWin(next);
      showPosition(playback, next);
    });
  } else if (source.kind === "level" && source.pack === CAMPAIGN) {
    // A mere look at a level is not saved, since Continue goes on from the last one saved.
    put(next, () => showPosition(playback, next));
  } else jumpTo(next);
}

/**
 * Opens a puzzle after some moves of a replay; after all of them, at its start.
 * They count as help, unless they are the player's own.
 */
export function takeOver(puzzle: Puzzle, source: Source, moves: Move[]): void {
  const saved = savedGame(puzzle);
  const taken = begin(puzzle, source, moves);
  const isOwn = saved && taken.line.every((move, index) => sameMove(saved.line[index], move));
  if (outcomeOf(taken) === "won") jumpTo({ ...taken, line: [], at: 0 });
  else jumpTo(isOwn ? { ...saved, source, at: taken.at } : taken);
}

/** Notes where the open puzzle has turned out to come from. A win already made counts there. */
export function changeSource(source: Source): void {
  const now = game.peek();
  if (now) saveGame(put({ ...now, source }, () => {}));
}

export function closeGame(): void {
  game.value = undefined;
  playback.pause();
}

/** Plays a legal move, whose block has already been dragged `reach` of its way. */
export function playMove(move: Move, reach = 0): boolean {
  const now = game.peek();
  if (!now || outcome.peek() !== "open") return false;
  const next = withMove(now, move);
  saveGame(put(next, () => showLastMove(playback, next, reach)));
  return true;
}

/** Goes to a step of the line, and says whether that changed anything. Only one move is animated. */
export function goToStep(step: number): boolean {
  const now = game.peek();
  const next = now && withStep(now, step);
  if (!next || next.at === now.at) return false;
  const animate = (): void => {
    playback.load(timelineOf(next.puzzle, next.line), next.at + Math.sign(now.at - next.at));
    playback.animateTo(next.at);
  };
  saveGame(put(next, animate));
  return true;
}

/** Goes back to the start, from where Redo retraces the moves. After a win it is a new game. */
export function restartGame(): void {
  const now = game.peek();
  if (now) jumpTo(outcome.peek() === "won" ? begin(now.puzzle, now.source) : withStep(now, 0));
}

/** Notes that the player has had help with this game. */
export function markAided(): void {
  const now = game.peek();
  if (!now || now.aided) return;
  game.value = { ...now, aided: true };
  saveGame(game.value);
}
