// The packs in the making: the one that is open in the maker, and those that were set aside.

import { type Level, type Pack, type Puzzle, simulate } from "mayan-puzzle";
import { isRecord, listOf, readText } from "../../model/untrusted";
import { newId } from "../../platform/id";
import { stored } from "../../platform/storage";
import {
  type DraftLevel,
  draftOfPack,
  EMPTY_DRAFT,
  type PackDraft,
  withLevels,
  withPlace,
} from "./draft";

function isPuzzle(data: unknown): data is Puzzle {
  try {
    simulate(data as Puzzle, []);
    return true;
  } catch {
    return false;
  }
}

function isTranslations(data: unknown): data is PackDraft["translations"] {
  const isTexts = (texts: unknown): boolean =>
    isRecord(texts) && Object.values(texts).every((each) => typeof each === "string");
  return data === undefined || (isRecord(data) && Object.values(data).every(isTexts));
}

function readLevel(data: unknown, skipped?: () => void): DraftLevel | undefined {
  if (!isRecord(data) || typeof data.id !== "number" || !isPuzzle(data.puzzle)) return undefined;
  const text = (key: string): string => readText(data[key], skipped) ?? "";
  const { id, puzzle } = data;
  return { id, title: text("title"), chapter: text("chapter"), note: text("note"), puzzle };
}

function readDraft(data: unknown, skipped?: () => void): PackDraft | undefined {
  if (!isRecord(data)) return undefined;
  const levels = listOf(readLevel)(data.levels, skipped);
  const text = (key: string): string => readText(data[key], skipped) ?? "";
  const draft = levels && { title: text("title"), author: text("author"), levels };
  if (isTranslations(data.translations))
    return draft && { ...draft, translations: data.translations };
  skipped?.();
  return draft;
}

export interface AsideDraft extends PackDraft {
  id: string;
}

function readAside(data: unknown, skipped?: () => void): AsideDraft | undefined {
  if (!isRecord(data) || typeof data.id !== "string") return undefined;
  const draft = readDraft(data, skipped);
  return draft && { ...draft, id: data.id };
}

const open = stored("play.draft", EMPTY_DRAFT, readDraft);
const aside = stored<AsideDraft[]>("play.drafts", [], listOf(readAside));

export function openDraft(): PackDraft {
  return open.value;
}

/** The latest first. */
export function asideDrafts(): AsideDraft[] {
  return aside.value;
}

/** Applies one of the changes in `draft.ts` to the open draft. */
export function changeDraft(change: (draft: PackDraft) => PackDraft): void {
  open.update(change);
}

export function insertLevel(level: Level, index: number): void {
  open.update((old) => {
    const grown = withLevels(old, [level]);
    return withPlace(grown, grown.levels.at(-1)?.id ?? -1, index);
  });
}

/** Opens another draft, and says whether the old one held work, which is then set aside. */
function switchTo(next: PackDraft): boolean {
  const old = open.peek();
  // Reading gives both the same keys in the same order, so that their JSON can be compared.
  const isSame = JSON.stringify(readDraft(old)) === JSON.stringify(readDraft(next));
  const holdsWork = !isSame && (old.levels.length > 0 || old.title !== "");
  if (holdsWork) restoreDraft({ ...old, id: newId() }, 0);
  open.update(() => next);
  return holdsWork;
}

export function startNewDraft(): boolean {
  return switchTo({ ...EMPTY_DRAFT, author: open.peek().author });
}

export function editCopyOf(pack: Pack): boolean {
  return switchTo(draftOfPack(pack));
}

export function resumeDraft({ id, ...draft }: AsideDraft): boolean {
  const setAside = switchTo(draft);
  removeDraft(id);
  return setAside;
}

export function removeDraft(id: string): void {
  aside.update((old) => old.filter((draft) => draft.id !== id));
}

export function restoreDraft(draft: AsideDraft, index: number): void {
  aside.update((old) => old.toSpliced(index, 0, draft));
}
