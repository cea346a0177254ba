// The three kinds of input. Each keeps its own output, so that none overwrites another.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { losses, type Puzzle, parse, traps, write } from "mayan-puzzle";
import { puzzle as openPuzzle } from "../../state/document";
import { type Attempt, createAttempt } from "./attempt";

export type Source = "own" | "board" | "traps";

const shownSource = signal<Source>("own");
const typed = signal("");
const trapIndex = signal(0);

export const source: ReadonlySignal<Source> = shownSource;
export const ownInput: ReadonlySignal<string> = typed;
export const chosenTrap: ReadonlySignal<number> = trapIndex;

export const own = createAttempt(() => parse(typed.value).puzzle);

/** Whether a contest program could be given this puzzle's board and limit. */
function fitsContest(puzzle: Puzzle): boolean {
  if (puzzle.limit === undefined) return false;
  return losses({ puzzle }, "contest").every((loss) => loss === "goal");
}

export function inputText(puzzle: Puzzle): string {
  return write({ puzzle }, fitsContest(puzzle) ? "contest" : "grid").trimEnd();
}

/** Solve's board. If it is shown as a contest input, it is judged as one until told otherwise. */
export const board = createAttempt(() => {
  const puzzle = openPuzzle.value;
  if (!puzzle) throw new Error("the board is invalid");
  return fitsContest(puzzle) ? { ...puzzle, goal: "exact" } : puzzle;
});

export interface TrapAttempt {
  name: string;
  puzzle: Puzzle;
  attempt: Attempt;
}

export const trapAttempts = computed<TrapAttempt[]>(() =>
  traps().map(({ name, puzzle }) => ({ name, puzzle, attempt: createAttempt(() => puzzle) })),
);

function shownAttempt(): Attempt {
  const trap = trapAttempts.peek()[trapIndex.peek()]?.attempt ?? own;
  return { own, board, traps: trap }[shownSource.peek()];
}

export function showSource(next: Source): void {
  shownSource.value = next;
}

export function chooseTrap(index: number): void {
  trapIndex.value = index;
}

export function setOwnInput(text: string): void {
  shownSource.value = "own";
  typed.value = text;
}

/** Checks a pasted or dropped output against the input that is shown. */
export function checkOutput(text: string): void {
  const attempt = shownAttempt();
  attempt.setOutput(text);
  void attempt.check();
}

export function stopChecks(): void {
  for (const attempt of [own, board, ...trapAttempts.peek().map((trap) => trap.attempt)]) {
    attempt.stop();
  }
}
