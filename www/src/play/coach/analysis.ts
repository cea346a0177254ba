// Marks every move of the position on the board, for as long as the player wants it.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Analysis, analyse, type MoveOutlook } from "mayan-puzzle";
import { targetOf } from "../../board/game";
import { gameKey, markAided, outcome, position, positionKey } from "../game/current";

/** How far the analysis of the present position has got. */
export interface Findings {
  found?: Analysis;
  /** It may have ended with some moves unknown. */
  ended: boolean;
  error?: unknown;
}

/** An analysis rests after this long, to spare the battery. */
const FIRST_LOOK_MS = 20_000;

/** How long the player wants each position analysed: 0 for not at all. */
const patience = signal(0);
const latest = signal<Findings | undefined>(undefined);

export const isAnalysisOn = computed(() => patience.value > 0);
/** Never those of an earlier position. */
export const findings: ReadonlySignal<Findings | undefined> = latest;

export function setAnalysis(on: boolean): void {
  patience.value = on ? FIRST_LOOK_MS : 0;
}

export function lookLonger(): void {
  patience.value *= 6;
}

function start(timeLimitMs: number): (() => void) | undefined {
  const now = position.peek();
  if (!now || outcome.peek() !== "open") return undefined;
  const job = new AbortController();
  const show = (next: Findings): void => {
    if (job.signal.aborted) return;
    latest.value = next;
    if (next.found) markAided();
  };
  const onProgress = (found: Analysis): void => show({ found, ended: false });
  show({ ended: false });
  analyse(now, { signal: job.signal, timeLimitMs, onProgress }).then(
    (found) => show({ found, ended: true }),
    (error: unknown) => show({ error, ended: true }),
  );
  return () => {
    job.abort();
    latest.value = undefined;
  };
}

/** Keeps the analysis on the present position, until the returned function is called. */
export function keepAnalysing(): () => void {
  // Each puzzle starts unspoilt.
  const stopResetting = gameKey.subscribe(() => setAnalysis(false));
  const stopAnalysing = effect(() => {
    const timeLimitMs = patience.value;
    return positionKey.value && timeLimitMs > 0 ? untracked(() => start(timeLimitMs)) : undefined;
  });
  return () => {
    stopResetting();
    stopAnalysing();
  };
}

/** One move for each pair of cells: a swap is the same move from either of its blocks. */
export function distinctMoves({ moves }: Analysis): MoveOutlook[] {
  const seen = new Set<string>();
  return moves.filter(({ move }) => {
    const to = targetOf(move);
    const between = `${move.x + to.x} ${move.y + to.y}`;
    return !seen.has(between) && seen.add(between);
  });
}

/** The moves that win, the quickest first. */
export function winners(moves: MoveOutlook[]): MoveOutlook[] {
  return moves
    .filter(({ status }) => status === "winnable")
    .sort((a, b) => (a.needed ?? 0) - (b.needed ?? 0));
}
