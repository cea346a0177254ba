// The board that the Solve and Edit tabs work on, and its history.

import { computed } from "@preact/signals";
import type { Draft as AnyDraft, Move, Shared } from "mayan-puzzle";
import { countBlocks, type Draft, draftOf, fullDraft, judge, sameDraft } from "../model/draft";
import { createHistory } from "../model/history";
import { newId } from "../platform/id";

export interface Doc {
  /** Edits keep it and opening another board changes it, so that autosave keeps both. */
  id: string;
  draft: Draft;
  /** The moves in the replay. They are legal on this draft. */
  moves?: Move[];
  /** Where the replay starts. */
  step?: number;
  title?: string;
}

/** The sample in the contest's statement. */
export const SAMPLE: Draft = fullDraft({
  cells: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]].map((column) =>
    Array.from({ length: 7 }, (_, y) => column[y] ?? 0),
  ),
  limit: 3,
});

/** Whether someone could miss a board that another replaces. */
export function isWork(board: Draft): boolean {
  return countBlocks(board.cells) > 0 && !sameDraft(board, SAMPLE);
}

const history = createHistory<Doc>({ id: newId(), draft: SAMPLE });

export const { present: doc, canUndo, canRedo, undo, redo, replace: replaceDoc } = history;

export const draft = computed(() => doc.value.draft);

const judged = computed(() => judge(draft.value));

/** Nothing while the draft is invalid. */
export const puzzle = computed(() => judged.value.puzzle);

export const fault = computed(() => judged.value.fault);

/** The board with its moves, as a link holds them. */
export const shared = computed<Shared | undefined>(() => {
  const { moves } = doc.value;
  return puzzle.value && { puzzle: puzzle.value, ...(moves?.length && { moves }) };
});

/** Changes the board or its rules. Changes in a row with the same `gesture` are undone as one. */
export function edit(change: Partial<Draft>, gesture?: unknown): void {
  const { id, draft: old, title } = doc.peek();
  const changed = fullDraft({ ...old, ...change });
  if (sameDraft(changed, old)) return;
  // Whoever draws over the sample never asked for its exactly three moves.
  const drawn = old === SAMPLE && change.cells;
  const next = drawn ? fullDraft({ ...changed, limit: undefined }) : changed;
  history.push({ id, draft: next, title }, gesture);
}

/** The last board that `startOver` made. Untouched, it is nobody's work. */
let unworked: Draft | undefined;

/** Starts another puzzle under the same rules. A limit and a title belong to the old one. */
export function startOver(cells: Draft["cells"]): void {
  const { id, draft: old } = doc.peek();
  const fresh = fullDraft({ ...old, cells, limit: undefined });
  if (sameDraft(fresh, old)) return;
  history.push({ id: old === unworked ? id : newId(), draft: fresh });
  unworked = fresh;
}

export function openDraft(opened: AnyDraft, title?: string): void {
  history.push({ id: newId(), draft: fullDraft(opened), title });
}

export function openShared({ puzzle, moves, step }: Shared, title?: string): void {
  history.push({ id: newId(), draft: draftOf(puzzle), moves, step, title });
}

/** Puts moves in the replay, in a way that Undo takes back. They must be legal. */
export function openMoves(moves: Move[]): void {
  history.push({ ...doc.peek(), moves, step: 0 });
}
