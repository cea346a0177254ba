// The search that Solve starts. What it finds goes into the open board's value, and nowhere else.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Answer } from "mayan-puzzle";
import { solveKnowing } from "#internal";
import type { Draft } from "../model/draft";
import { sameMoves } from "../model/work";
import { type SearchedAlternative, searchAlternatives } from "./alternatives";
import { amend, doc, draft, puzzle, setEditing, showMoves } from "./document";
import { place } from "./navigation";
import { replay } from "./replay";
import { reducedMotion } from "./settings";

export interface Search {
  draft: Draft;
  controller: AbortController;
  running: boolean;
  /** The work done so far. It changes too often to be stored with the answer. */
  effort?: Pick<Answer, "nodes" | "ms">;
  error?: unknown;
  /** Once it is known that there is no answer: what other rules would give. */
  alternatives: SearchedAlternative[];
}

const latest = signal<Search | undefined>(undefined);

export const search = computed(() =>
  latest.value?.draft === draft.value ? latest.value : undefined,
);

/** Shows the answer's moves, or none if there are none. Undo reaches any that the user brought. */
export function showAnswer(): void {
  const { moves, origin, answer } = doc.peek();
  if (!answer || sameMoves(answer.moves, moves)) return;
  if (moves?.length && origin !== "search") showMoves(answer.moves, "search");
  else amend({ moves: answer.moves, origin: "search", step: 0 });
}

/** Ends the search at once, and shows the best answer so far. */
export function stop(): void {
  latest.peek()?.controller.abort();
}

function isWatched(): boolean {
  return replay.playing.peek() || replay.time.peek() > 0;
}

function isNews(answer: Answer, old: Answer | undefined): boolean {
  const gist = ({ status, moves, lowerBound }: Answer): string =>
    [status, moves.length, lowerBound].join();
  return !old || gist(answer) !== gist(old);
}

/** Searches the open board. A finished answer plays by itself, unless it is to stay `still`. */
export async function solve({ still = false } = {}): Promise<void> {
  const [asked, from] = [puzzle.peek(), draft.peek()];
  if (!asked) return;
  const { moves, answer: earlier } = doc.peek();
  const lists = [moves, earlier?.moves].filter((list) => list !== undefined);
  const known = { lists, lowerBound: earlier?.lowerBound };
  stop();
  const controller = new AbortController();
  const { signal } = controller;
  const isCurrent = (): boolean => search.peek()?.controller === controller;
  const update = (change: Partial<Search>): void => {
    const old = search.peek();
    if (old && isCurrent()) latest.value = { ...old, ...change };
  };
  /** Whether an answer of this search has been shown. Later ones leave a watched replay alone. */
  let shown = false;
  const hear = (answer: Answer, last = false): void =>
    batch(() => {
      if (!isCurrent()) return;
      update({ effort: { nodes: answer.nodes, ms: answer.ms } });
      // A proof from an earlier search stands until this one has its own.
      if (earlier?.finished && !answer.finished) return;
      if (last || isNews(answer, doc.peek().answer)) amend({ answer });
      if (answer.status === "unknown") return;
      const isFree = doc.peek().origin === "search" && (signal.aborted || !isWatched());
      if (!shown || isFree) showAnswer();
      shown = true;
    });

  batch(() => {
    setEditing(false);
    replay.goTo(0);
    latest.value = { draft: from, controller, running: true, alternatives: [] };
  });
  try {
    const onProgress = (answer: Answer): void => hear(answer);
    const timeLimitMs = Number.POSITIVE_INFINITY;
    const answer = await solveKnowing(asked, known, { signal, timeLimitMs, onProgress });
    hear(answer, true);
    const plays = answer.status === "solved" && answer.finished && !still && !reducedMotion.peek();
    if (plays && isCurrent() && !isWatched() && place.peek() === "solve") replay.restart();
    await searchAlternatives(asked, answer, signal, (alternatives) => update({ alternatives }));
  } catch (error) {
    update({ error });
  }
  update({ running: false });
}

/** Drops a search as soon as the board changes under it. */
export function stopOnEdit(): void {
  effect(() => {
    if (!latest.value?.running || latest.value.draft === draft.value) return;
    untracked(() => {
      stop();
      latest.value = undefined;
    });
  });
}
