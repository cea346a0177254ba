// What happens at the end of a game: its sound, and the search for a shorter way.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Answer, solveAsync } from "mayan-puzzle";
import { MOST } from "#internal";
import { current, isFirstWin, outcome, shownOutcome } from "../game/current";
import { isCleared } from "../game/progress";
import { levelOf } from "../levels/order";
import { playSound } from "./sound";

const best = signal<Answer | undefined>(undefined);

/** What the search for a shorter way than the player's has found. */
export const shortest: ReadonlySignal<Answer | undefined> = best;

/** The level whose win has just completed its chapter, or ends one that was complete before. */
export const chapterEnd = computed(() => {
  const found = shownOutcome.value === "won" && current.value && levelOf(current.value);
  if (!found) return undefined;
  const { first, levels } = found.chapter;
  const isLast = found.index === first + levels.length - 1;
  return (isFirstWin.value || isLast) && levels.every(isCleared) ? found : undefined;
});

function findShortest(): (() => void) | undefined {
  const won = current.peek();
  if (!won) return undefined;
  const job = new AbortController();
  solveAsync(
    { ...won.puzzle, limit: Math.min(MOST.limit, won.at) },
    { signal: job.signal, timeLimitMs: 5000 },
  )
    .then((answer) => {
      if (!job.signal.aborted) best.value = answer;
    })
    // A win stands without the comparison.
    .catch(() => {});
  return () => {
    job.abort();
    best.value = undefined;
  };
}

/** Lets the last clear ring first, in seconds. */
const PAUSE = 0.15;

/** Sounds each ending and measures each win, until the returned function is called. */
export function followEndings(): () => void {
  const stopSounding = shownOutcome.subscribe((shown) => {
    if (shown === "won") playSound({ kind: chapterEnd.peek() ? "chapter" : "win" }, PAUSE);
    if (shown === "lost") playSound({ kind: "loss" }, PAUSE);
  });
  const stopMeasuring = effect(() =>
    outcome.value === "won" ? untracked(findShortest) : undefined,
  );
  return () => {
    stopSounding();
    stopMeasuring();
  };
}
