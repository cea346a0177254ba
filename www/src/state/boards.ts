// The named list of boards. Each change is made to the list as stored, so tabs lose nothing.

import { type Draft, readDraft, sameDraft } from "../model/draft";
import { newId } from "../platform/id";
import { isRecord, listOf, stored } from "../platform/storage";

export interface NamedBoard {
  name: string;
  draft: Draft;
}

export interface SavedBoard extends NamedBoard {
  id: string;
}

export const LONGEST_NAME = 80;
const FILE = { format: "mayan-boards", version: 1 } as const;

function readNamed(data: unknown): NamedBoard | undefined {
  if (!isRecord(data) || typeof data.name !== "string") return undefined;
  const draft = readDraft(data.draft);
  return draft && { name: data.name, draft };
}

function readSaved(data: unknown): SavedBoard | undefined {
  const board = readNamed(data);
  if (!board || !isRecord(data) || typeof data.id !== "string") return undefined;
  return { id: data.id, ...board };
}

export const boards = stored<SavedBoard[]>("boards", [], listOf(readSaved));

/** Adds those that the list lacks, and says how many that was. */
export function addBoards(added: NamedBoard[]): number {
  let fresh: SavedBoard[] = [];
  boards.update((old) => {
    fresh = added
      .filter((a) => !old.some((b) => a.name === b.name && sameDraft(a.draft, b.draft)))
      .map(({ name, draft }) => ({ id: newId(), name, draft }));
    return [...old, ...fresh];
  });
  return fresh.length;
}

export function renameBoard(id: string, name: string): void {
  boards.update((old) => old.map((board) => (board.id === id ? { ...board, name } : board)));
}

/** Removes a board, and returns the way to put it back. */
export function removeBoard(board: SavedBoard): () => void {
  const others = (list: SavedBoard[]): SavedBoard[] => list.filter(({ id }) => id !== board.id);
  const place = boards.peek().findIndex(({ id }) => id === board.id);
  boards.update(others);
  return () =>
    boards.update((old) => [...others(old).slice(0, place), board, ...others(old).slice(place)]);
}

/** The text of a file that holds the whole list. */
export function exportBoards(): string {
  const list = boards.peek().map(({ name, draft }) => ({ name, draft }));
  return `${JSON.stringify({ ...FILE, boards: list })}\n`;
}

/** Whether some JSON claims to be what `exportBoards` writes. */
export function isBoardsFile(data: unknown): data is Record<string, unknown> {
  return isRecord(data) && data.format === FILE.format;
}

/** The boards of an exported file, and the places (from 1) of those that cannot be read. */
export function readBoardsFile(
  file: Record<string, unknown>,
): { found: NamedBoard[]; unreadable: number[] } | undefined {
  if (file.version !== FILE.version || !Array.isArray(file.boards)) return undefined;
  const all = file.boards.map(readNamed);
  return {
    found: all.filter((board) => board !== undefined),
    unreadable: all.flatMap((board, index) => (board ? [] : [index + 1])),
  };
}
