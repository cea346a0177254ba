// The board that is open in Solve, and its history.

import { batch, computed, signal } from "@preact/signals";
import type { Draft as AnyDraft, Game, Move, Shared } from "mayan-puzzle";
import {
  countBlocks,
  type Draft,
  draftOf,
  emptyDraft,
  fullDraft,
  sameDraft,
  validity,
} from "../model/draft";
import { type History, pushed, redone, undone } from "../model/history";
import { type Origin, SAMPLE, type Work } from "../model/work";
import { newId } from "../platform/id";
import { changeSettings } from "./settings";

export interface Doc extends Work {
  /** Edits keep it and opening another board changes it, so that the recent list keeps both. */
  id: string;
  title?: string;
  /** Where the replay starts. */
  step?: number;
  /** The id of the saved board that Save updates. */
  savedAs?: string;
}

const history = signal<History<Doc>>({ present: { id: "", draft: SAMPLE } });
const editorOpen = signal(false);

export const doc = computed(() => history.value.present);
export const canUndo = computed(() => history.value.past !== undefined);
export const canRedo = computed(() => history.value.future !== undefined);
export const draft = computed(() => doc.value.draft);
export const editing = computed(() => editorOpen.value);

const validated = computed(() => validity(draft.value));

/** Nothing while the draft is invalid. */
export const puzzle = computed(() => validated.value.puzzle);

export const fault = computed(() => validated.value.fault);

function push(next: Doc, gesture?: unknown): void {
  history.value = pushed(history.peek(), next, gesture);
}

export function undo(): void {
  history.value = undone(history.peek());
}

export function redo(): void {
  history.value = redone(history.peek());
}

export function setEditing(on: boolean): void {
  editorOpen.value = on;
}

function editIfUnsolvable(): void {
  setEditing(!puzzle.peek() || countBlocks(draft.peek().cells) === 0);
}

/** Changes the open board in a way that leaves nothing to undo. */
export function amend(change: Partial<Doc>): void {
  history.value = { ...history.peek(), present: { ...doc.peek(), ...change } };
}

/** Starts the history. The board gets a new id, since another tab may be working on it too. */
export function beginWith(first: Omit<Doc, "id">): void {
  const draft = sameDraft(first.draft, SAMPLE) ? SAMPLE : first.draft;
  history.value = { present: { ...first, id: newId(), draft } };
  editIfUnsolvable();
}

/** Changes the board or its rules. Changes in a row with the same `gesture` are undone as one. */
export function edit(change: Partial<Draft>, gesture?: unknown): void {
  const { id, draft: old, title, savedAs, picture, colours } = doc.peek();
  const changed = fullDraft({ ...old, ...change });
  if (sameDraft(changed, old)) return;
  // Whoever draws over the sample never asked for its exactly three moves.
  const drawn = old === SAMPLE && change.cells;
  const next = drawn ? fullDraft({ ...changed, limit: undefined }) : changed;
  push({ id, draft: next, title, savedAs, picture, colours }, gesture);
}

/** What `startOver` last made. While that is untouched, the next may take its place in Recent. */
let untouched: Doc | undefined;

/** Starts another puzzle under the same rules. A limit and a title belong to the old one. */
export function startOver(cells: Draft["cells"]): void {
  const old = doc.peek();
  const fresh = fullDraft({ ...old.draft, cells, limit: undefined });
  if (sameDraft(fresh, old.draft)) return;
  const id = old === untouched ? old.id : newId();
  untouched = { id, draft: fresh };
  push(untouched);
}

/** Opens another board: in the editor if it is empty or needs mending. Undo brings back the last. */
export function openBoard(opened: Omit<Doc, "id" | "draft"> & { draft: AnyDraft }): void {
  batch(() => {
    push({ ...opened, id: newId(), draft: fullDraft(opened.draft) });
    editIfUnsolvable();
  });
}

export function openShared({ puzzle, moves, step }: Shared, origin: Origin, title?: string): void {
  openBoard({ draft: draftOf(puzzle), moves, origin: moves && origin, step, title });
}

/** Opens an empty board of a game, ready for a level to be tapped in. */
export function openEmpty(game: Game): void {
  batch(() => {
    openBoard({ draft: emptyDraft(game) });
    changeSettings({ game, tool: "drop" });
  });
}

/** Shows other moves, in a way that Undo takes back. They must be legal. */
export function showMoves(moves: Move[], origin: Origin): void {
  push({ ...doc.peek(), moves, origin, step: 0 });
}
