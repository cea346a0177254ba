import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Analysis, analyse } from "mayan-puzzle";
import { keyOf, targetOf } from "../game/attempt";
import { attempt, markAided, outcome, position } from "../game/table";

/** What is known of the position after one move. */
export type Verdict = Analysis["moves"][number];

/** Whether the player wants every move marked. */
export const analysisOn = signal(false);
/** The marks for the position on the board, and never for an earlier one. */
export const analysis = signal<Analysis | undefined>(undefined);
/** Whether the analysis has ended; it may have left some moves unknown. */
export const analysisEnded = signal(false);
export const analysisError = signal<unknown>(undefined);

/** An analysis rests after this long, to spare the battery. */
const FIRST_LOOK_MS = 20_000;
const patience = signal(FIRST_LOOK_MS);

export function lookLonger(): void {
  patience.value *= 6;
}

const puzzleKey = computed(() => attempt.value && keyOf(attempt.value.puzzle));
const wanted = computed(() => {
  const now = position.value;
  return analysisOn.value && outcome.value === "open" && now ? keyOf(now) : undefined;
});

function start(timeLimitMs: number): (() => void) | undefined {
  const now = position.peek();
  if (!now) return undefined;
  const job = new AbortController();
  const unlessStale = (change: () => void): void => {
    if (!job.signal.aborted) batch(change);
  };
  const show = (soFar: Analysis): void =>
    unlessStale(() => {
      analysis.value = soFar;
      markAided();
    });
  analyse(now, { signal: job.signal, timeLimitMs, onProgress: show })
    .then(show, (error: unknown) => unlessStale(() => (analysisError.value = error)))
    .then(() => unlessStale(() => (analysisEnded.value = true)));
  return () => {
    job.abort();
    analysis.value = undefined;
    analysisError.value = undefined;
    analysisEnded.value = false;
  };
}

/** Keeps the analysis on the present position, until the returned function is called. */
export function keepAnalysing(): () => void {
  // Each puzzle starts unspoilt.
  const stopResetting = puzzleKey.subscribe(() => {
    analysisOn.value = false;
    patience.value = FIRST_LOOK_MS;
  });
  const stopAnalysing = effect(() => {
    const timeLimitMs = patience.value;
    return wanted.value ? untracked(() => start(timeLimitMs)) : undefined;
  });
  return () => {
    stopResetting();
    stopAnalysing();
  };
}

/** One verdict for each pair of cells: a swap is the same move from either of its blocks. */
export function distinctVerdicts({ moves }: Analysis): Verdict[] {
  const seen = new Set<string>();
  return moves.filter(({ move }) => {
    const to = targetOf(move);
    const between = `${move.x + to.x} ${move.y + to.y}`;
    return !seen.has(between) && seen.add(between);
  });
}

/** The moves that win, the quickest first. */
export function winners(verdicts: Verdict[]): Verdict[] {
  return verdicts
    .filter(({ status }) => status === "winnable")
    .sort((a, b) => (a.needed ?? 0) - (b.needed ?? 0));
}
