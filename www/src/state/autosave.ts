// Work is kept twice: by its tab, for a reload, and in a list of recent boards that all tabs share.

import { type Move, simulate } from "mayan-puzzle";
import { countBlocks, type Draft, puzzleOf, readDraft, sameDraft } from "../model/draft";
import { newId } from "../platform/id";
import { isRecord, listOf, load, readText, save, stored } from "../platform/storage";
import { type Doc, SAMPLE } from "./document";
import { TABS, type Tab } from "./view";

const MOST_RECENT = 20;

export interface Recent {
  id: string;
  draft: Draft;
  title?: string;
}

/** What a tab showed, and under which address. */
export interface Session {
  doc: Doc;
  tab: Tab;
  address: string;
}

function readRecent(data: unknown, skipped?: () => void): Recent | undefined {
  if (!isRecord(data) || typeof data.id !== "string") return undefined;
  const draft = readDraft(data.draft);
  const title = readText(data.title, skipped);
  return draft && { id: data.id, draft, title };
}

function readMoves(draft: Draft, moves: unknown): Move[] | undefined {
  const puzzle = puzzleOf(draft);
  if (!puzzle || !Array.isArray(moves)) return undefined;
  try {
    return simulate(puzzle, moves).steps.map((step) => step.move);
  } catch {
    return undefined;
  }
}

function readSession(data: unknown, skipped?: () => void): Session | undefined {
  if (!isRecord(data) || !isRecord(data.doc) || typeof data.address !== "string") return undefined;
  const board = readRecent(data.doc, skipped);
  if (!board) return undefined;
  const moves = readMoves(board.draft, data.doc.moves);
  if (!moves && data.doc.moves !== undefined) skipped?.();
  const step = Number.isInteger(data.doc.step) ? Number(data.doc.step) : undefined;
  const tab = TABS.find((name) => name === data.tab) ?? "solve";
  return { doc: { ...board, moves, step }, tab, address: data.address };
}

/** The boards last worked on in any tab, newest first. */
export const recent = stored<Recent[]>("recent", [], listOf(readRecent));

export function remember({ id, draft, title }: Doc): void {
  const stays = (other: Recent): boolean =>
    other.id !== id && countBlocks(other.draft.cells) > 0 && !sameDraft(other.draft, draft);
  recent.update((old) => [{ id, draft, title }, ...old.filter(stays)].slice(0, MOST_RECENT));
}

export function saveSession(session: Session): void {
  save("session", session, "sessionStorage");
}

export function loadSession(): Session | undefined {
  return load("session", readSession, "sessionStorage");
}

/** A copy to carry on with. Another tab may be working on the original. */
export function fork(board: Doc): Doc {
  return { ...board, id: newId(), draft: sameDraft(board.draft, SAMPLE) ? SAMPLE : board.draft };
}
