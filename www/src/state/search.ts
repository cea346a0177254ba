// The search that Solve starts. What it finds belongs to one draft, and shows with that alone.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Answer, type Move, solveAsync } from "mayan-puzzle";
import type { Draft } from "../model/draft";
import { type Alternative, alternativesTo, explore } from "./alternatives";
import { atLeastAsGood, type Known } from "./best";
import { doc, draft, openMoves, puzzle, replaceDoc } from "./document";
import { replay } from "./replay";
import { reducedMotion } from "./settings";
import { tab } from "./view";

export interface Search {
  draft: Draft;
  running: boolean;
  answer?: Answer;
  error?: unknown;
  /** Once it is known that there is no answer: what other rules would give. */
  alternatives: Alternative[];
}

const latest = signal<Search | undefined>(undefined);
let controller: AbortController | undefined;
/** The moves that a search last put in the replay. Any others there are the user's own. */
let found: Move[] | undefined;

export const search = computed(() =>
  latest.value?.draft === draft.value ? latest.value : undefined,
);

function sameMoves(a: Move[] = [], b: Move[] = []): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** An answer that is not the one in the replay, because someone was watching that. */
export const unshown = computed(() => {
  const answer = search.value?.answer;
  if (answer?.status !== "solved" || sameMoves(answer.moves, doc.value.moves)) return undefined;
  return answer.moves;
});

/** Puts an answer in the replay. Moves that the user brought stay within reach of Undo. */
export function show(moves: Move[]): void {
  const old = doc.peek().moves;
  if (sameMoves(moves, old)) return;
  if (old?.length && old !== found) openMoves(moves);
  else replaceDoc({ ...doc.peek(), moves, step: 0 });
  found = moves;
}

/** Ends the search at once, keeping the best answer so far. */
export function stop(): void {
  controller?.abort();
}

/** What an earlier search proved, and the replay's moves, whoever brought them, if they win. */
function knownSoFar(): Known {
  const earlier = search.peek()?.answer;
  const { moves, rests } = replay.timeline.peek();
  const wins = rests.at(-1)?.length === 0 && moves.length <= (draft.peek().limit ?? moves.length);
  return {
    answers: [...(wins ? [moves] : []), ...(earlier?.status === "solved" ? [earlier.moves] : [])],
    lowerBound: earlier?.lowerBound ?? 0,
  };
}

export async function solve(): Promise<void> {
  const [asked, from] = [puzzle.peek(), draft.peek()];
  if (!asked) return;
  const known = from.goal === "shortest" ? knownSoFar() : undefined;
  stop();
  const mine = new AbortController();
  controller = mine;
  let state: Search = { draft: from, running: true, alternatives: [] };
  const current = (): boolean => controller === mine && draft.peek() === from;
  const update = (change: Partial<Search>): void => {
    state = { ...state, ...change };
    if (current()) latest.value = state;
  };
  const hear = (heard: Answer): void =>
    batch(() => {
      const answer = known ? atLeastAsGood(heard, known) : heard;
      const first = state.answer?.status !== "solved";
      update({ answer });
      if (current() && answer.status === "solved" && (first || !isWatched())) show(answer.moves);
    });

  replay.goTo(0);
  update({});
  try {
    const options = { signal: mine.signal, timeLimitMs: Number.POSITIVE_INFINITY };
    const answer = await solveAsync(asked, { ...options, onProgress: hear });
    hear(answer);
    const plays = answer.status === "solved" && answer.finished && tab.peek() === "solve";
    if (plays && current() && !isWatched() && !reducedMotion.peek()) replay.restart();
    const others = alternativesTo(from, answer);
    await explore(others, mine.signal, (alternatives) => update({ alternatives }));
  } catch (error) {
    update({ error });
  }
  update({ running: false });
}

function isWatched(): boolean {
  return replay.playing.peek() || replay.time.peek() > 0;
}

/** Drops a search as soon as the board changes under it. */
export function stopOnEdit(): void {
  effect(() => {
    if (!latest.value?.running || latest.value.draft === draft.value) return;
    untracked(() => {
      stop();
      controller = undefined;
      latest.value = undefined;
    });
  });
}
