// My boards. Each change is made to the list as stored, so that two tabs lose nothing.

import { computed } from "@preact/signals";
import { fullDraft, sameDraft } from "../model/draft";
import { isRecord, listOf, type Reader } from "../model/untrusted";
import { readWork, sameWork, type Work, workOf } from "../model/work";
import { newId } from "../platform/id";
import { stored } from "../platform/storage";
import { amend, doc } from "./document";

export interface NamedBoard extends Work {
  name: string;
}

export interface SavedBoard extends NamedBoard {
  id: string;
}

export const LONGEST_NAME = 80;

export const readNamed: Reader<NamedBoard> = (data, skipped) => {
  if (!isRecord(data) || typeof data.name !== "string") return undefined;
  const work = readWork(data, skipped);
  return work && { name: data.name, ...work };
};

const readSaved: Reader<SavedBoard> = (data, skipped) => {
  const board = readNamed(data, skipped);
  if (!board || !isRecord(data) || typeof data.id !== "string") return undefined;
  return { id: data.id, ...board };
};

export const boards = stored<SavedBoard[]>("boards", [], listOf(readSaved));

/** The saved board that the open one came from or was last saved as, or else one just like it. */
export const savedVersion = computed(() => {
  const { savedAs, title, draft } = doc.value;
  const isAlike = (board: SavedBoard): boolean =>
    (title === undefined || title === board.name) && sameDraft(board.draft, draft);
  return boards.value.find(({ id }) => id === savedAs) ?? boards.value.find(isAlike);
});

/** Whether saving the open board would add nothing. */
export const isSaved = computed(() => {
  const saved = savedVersion.value;
  const open = doc.value;
  if (!saved) return false;
  if (!open.moves && !open.answer) return sameDraft(saved.draft, open.draft);
  return sameWork(saved, open) && saved.answer?.finished === open.answer?.finished;
});

function identityOf({ name, draft }: NamedBoard): string {
  return JSON.stringify([name, fullDraft(draft)]);
}

/** Adds those that the list lacks. Says how many that was, and whether the browser kept them. */
export function addBoards(added: NamedBoard[]): { count: number; kept: boolean } {
  let fresh: SavedBoard[] = [];
  const kept = boards.update((old) => {
    const known = new Set(old.map(identityOf));
    fresh = added
      .filter((board) => !known.has(identityOf(board)))
      .map((board) => ({ id: newId(), name: board.name, ...workOf(board) }));
    return [...old, ...fresh];
  });
  return { count: fresh.length, kept };
}

/** Replaces the board of the same id, or else adds it at `place`. Says whether it was kept. */
export function putBoard(board: SavedBoard, place = Number.POSITIVE_INFINITY): boolean {
  return boards.update((old) => {
    const at = old.findIndex(({ id }) => id === board.id);
    return at < 0 ? old.toSpliced(place, 0, board) : old.with(at, board);
  });
}

/** Saves the open board under an id, which names it too. Says whether the browser kept it. */
export function saveOpenBoard(name: string, id = newId()): boolean {
  // Opened again from a link or a file, a board lacks the answer that it was saved with.
  const saved = savedVersion.peek();
  const fullest = saved?.id === id && isSaved.peek() ? saved : doc.peek();
  const kept = putBoard({ id, name, ...workOf(fullest) });
  amend({ title: name, savedAs: id });
  return kept;
}

export function renameBoard(id: string, name: string): void {
  boards.update((old) => old.map((board) => (board.id === id ? { ...board, name } : board)));
  if (doc.peek().savedAs === id) amend({ title: name });
}

export function removeBoard(id: string): void {
  boards.update((old) => old.filter((board) => board.id !== id));
}
