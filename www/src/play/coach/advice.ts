// The coach's answers. Each is worked out from the position on the board, when it is asked for.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  countSolutions,
  lastWinnable,
  type Move,
  type Puzzle,
  type Solutions,
  solveAsync,
} from "mayan-puzzle";
import { current, goToStep, markAided, outcome, position, positionKey } from "../game/current";
import { keyOf, played, positionOf, withMove } from "../game/playthrough";

export type Advice =
  | { kind: "thinking" }
  | { kind: "hint"; line: [Move, ...Move[]]; shown: "block" | "way" }
  | { kind: "lost" }
  | { kind: "unsure" }
  | { kind: "on-track" }
  | { kind: "hopeless" }
  /** Without a `mistake`, a later position might be winnable too. */
  | { kind: "went-back"; mistake: Move | undefined }
  | { kind: "count"; from: Puzzle; solutions: Solutions; counting: boolean }
  | { kind: "failed"; error: unknown };

const latest = signal<Advice | undefined>(undefined);

export const advice: ReadonlySignal<Advice | undefined> = latest;

/** The longest that the coach thinks about a question. */
const PATIENCE_MS = 20_000;
/** After this long, a hint that wins will do, whether or not it wins soonest. */
const GOOD_ENOUGH_MS = 1200;

let question: AbortController | undefined;
/** The rest of the last hint's line. On a crowded board a new search may find only a longer one. */
let known: { key: string; line: Move[] } | undefined;

/** Makes the coach answer now, with what it knows. */
export function stopThinking(): void {
  question?.abort();
}

export function dropAdvice(): void {
  stopThinking();
  question = undefined;
  latest.value = undefined;
}

/** Drops advice as soon as the position changes, until the returned function is called. */
export function keepAdviceFresh(): () => void {
  return effect(() => {
    void positionKey.value;
    return dropAdvice;
  });
}

/** Asks one question in place of any other, and acts on the answer only if it is still wanted. */
async function ask<T>(
  work: (asked: AbortController) => Promise<T>,
  interpret: (answer: T) => Advice,
): Promise<void> {
  dropAdvice();
  const asked = new AbortController();
  question = asked;
  latest.value = { kind: "thinking" };
  try {
    const answer = await work(asked);
    if (question === asked) latest.value = interpret(answer);
  } catch (error) {
    if (question === asked) latest.value = { kind: "failed", error };
  }
}

function noWay(): Advice {
  return { kind: current.peek()?.at === 0 ? "hopeless" : "lost" };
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
      const game = current.peek();
      known = game && { key: keyOf(positionOf(withMove(game, move))), line: rest };
      return { kind: "hint", line: [move, ...rest], shown: "block" };
    },
  );
}

/** Gives away a little more each time: which block, then which way, then it has the move played. */
export async function hint(play: (move: Move) => void): Promise<void> {
  const [now, last] = [position.peek(), latest.peek()];
  if (!now || outcome.peek() !== "open" || last?.kind === "thinking") return;
  if (last?.kind !== "hint") await findHint(now);
  else if (last.shown === "block") latest.value = { ...last, shown: "way" };
  else play(last.line[0]);
}

/** Goes back to the last position that could still be won. */
export async function findMistake(): Promise<void> {
  const now = current.peek();
  if (!now || outcome.peek() === "won") return;
  await ask(
    ({ signal }) => lastWinnable(now.puzzle, played(now), { signal, timeLimitMs: PATIENCE_MS }),
    ({ step, lostFrom }) => {
      if (lostFrom === 0) return { kind: "hopeless" };
      if (step === undefined || (step < now.at && lostFrom === undefined))
        return { kind: "unsure" };
      if (now.at > 0) markAided();
      if (step === now.at) return { kind: "on-track" };
      goToStep(step);
      return { kind: "went-back", mistake: lostFrom === step + 1 ? now.line[step] : undefined };
    },
  );
}

/** Counts the shortest ways to win: from here, or from the start of a game that is won. */
export async function countWays(): Promise<void> {
  const from = outcome.peek() === "won" ? current.peek()?.puzzle : position.peek();
  if (!from) return;
  await ask(
    (asked) =>
      countSolutions(from, {
        signal: asked.signal,
        timeLimitMs: PATIENCE_MS,
        onProgress(solutions) {
          if (question === asked) latest.value = { kind: "count", from, solutions, counting: true };
        },
      }),
    (solutions) => {
      // Learning that a position is lost, or that it is not, is the same help as a hint's.
      const isUnderWay = outcome.peek() === "open" && current.peek()?.at !== 0;
      if (isUnderWay && solutions.status !== "unknown") markAided();
      if (solutions.status === "lost") return noWay();
      return { kind: "count", from, solutions, counting: false };
    },
  );
}
