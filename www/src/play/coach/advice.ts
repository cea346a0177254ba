// The coach's answers. Each is worked out from the position on the board, when it is asked for.

import { computed, effect, signal } from "@preact/signals";
import {
  countSolutions,
  lastWinnable,
  type Move,
  type Puzzle,
  type Solutions,
  solveAsync,
} from "mayan-puzzle";
import { keyOf, played, positionOf, withMove } from "../game/attempt";
import { attempt, goTo, markAided, outcome, position, selected } from "../game/table";

export type Advice =
  | { kind: "thinking" }
  | { kind: "hint"; line: [Move, ...Move[]]; shown: "block" | "way" }
  | { kind: "lost" }
  | { kind: "unsure" }
  | { kind: "on-track" }
  | { kind: "hopeless" }
  /** `proven` is false when a later position might be winnable too. */
  | { kind: "went-back"; proven: boolean }
  | { kind: "count"; from: Puzzle; solutions: Solutions; counting: boolean }
  | { kind: "failed"; error: unknown };

export const advice = signal<Advice | undefined>(undefined);

/** The longest that the coach thinks about a question. */
const PATIENCE_MS = 20_000;
/** After this long, a hint that wins will do, whether or not it wins soonest. */
const GOOD_ENOUGH_MS = 1200;

let question: AbortController | undefined;
/** The rest of the last hint's line. On a crowded board a new search may find only a longer one. */
let known: { key: string; line: Move[] } | undefined;

/** Makes the coach answer now, with what it knows. */
export function hurry(): void {
  question?.abort();
}

function forget(): void {
  hurry();
  question = undefined;
  advice.value = undefined;
}

const situation = computed(() => {
  const now = position.value;
  return now && `${attempt.value?.at} ${keyOf(now)}`;
});

/** Drops advice as soon as the position changes, until the returned function is called. */
export function keepAdviceFresh(): () => void {
  return effect(() => {
    void situation.value;
    return forget;
  });
}

/** Asks one question in place of any other, and hears the answer only if it is still wanted. */
async function ask<T>(
  work: (asked: AbortController) => Promise<T>,
  hear: (answer: T) => Advice,
): Promise<void> {
  forget();
  const asked = new AbortController();
  question = asked;
  advice.value = { kind: "thinking" };
  try {
    const answer = await work(asked);
    if (question === asked) advice.value = hear(answer);
  } catch (error) {
    if (question === asked) advice.value = { kind: "failed", error };
  }
}

function noWay(): Advice {
  return { kind: attempt.peek()?.at === 0 ? "hopeless" : "lost" };
}

function findHint(now: Puzzle): Promise<void> {
  const fallback = known?.key === keyOf(now) ? known.line : [];
  return ask(
    (asked) =>
      solveAsync(now, {
        signal: asked.signal,
        timeLimitMs: fallback.length > 0 ? GOOD_ENOUGH_MS : PATIENCE_MS,
        onProgress({ status, ms }) {
          if (status === "solved" && ms > GOOD_ENOUGH_MS) asked.abort();
        },
      }),
    ({ status, moves }) => {
      const isBest = status === "solved" && (moves.length <= fallback.length || !fallback.length);
      const [move, ...rest] = isBest ? moves : fallback;
      if (!move && status !== "unsolvable") return { kind: "unsure" };
      markAided();
      if (!move) return noWay();
      const game = attempt.peek();
      known = game && { key: keyOf(positionOf(withMove(game, move))), line: rest };
      selected.value = undefined;
      return { kind: "hint", line: [move, ...rest], shown: "block" };
    },
  );
}

/** Gives away a little more each time: which block, then which way, then it has the move played. */
export async function hint(play: (move: Move) => void): Promise<void> {
  const [now, last] = [position.peek(), advice.peek()];
  if (!now || outcome.peek() === "won" || last?.kind === "thinking") return;
  if (last?.kind !== "hint") await findHint(now);
  else if (last.shown === "block") advice.value = { ...last, shown: "way" };
  else play(last.line[0]);
}

/** Goes back to the last position that could still be won. */
export async function review(): Promise<void> {
  const now = attempt.peek();
  if (!now || outcome.peek() === "won") return;
  await ask(
    ({ signal }) => lastWinnable(now.puzzle, played(now), { signal, timeLimitMs: PATIENCE_MS }),
    ({ step, lostFrom }) => {
      if (lostFrom === 0) return { kind: "hopeless" };
      if (step === undefined || (step < now.at && lostFrom === undefined))
        return { kind: "unsure" };
      if (now.at > 0) markAided();
      if (step === now.at) return { kind: "on-track" };
      goTo(step);
      return { kind: "went-back", proven: lostFrom === step + 1 };
    },
  );
}

/** Counts the shortest ways to win: from here, or from the start of a game that is won. */
export async function count(): Promise<void> {
  const from = outcome.peek() === "won" ? attempt.peek()?.puzzle : position.peek();
  if (!from) return;
  await ask(
    (asked) =>
      countSolutions(from, {
        signal: asked.signal,
        timeLimitMs: PATIENCE_MS,
        onProgress(solutions) {
          if (question === asked) advice.value = { kind: "count", from, solutions, counting: true };
        },
      }),
    (solutions) => {
      if (solutions.status !== "lost") return { kind: "count", from, solutions, counting: false };
      return noWay();
    },
  );
}
