// The pack in the making, and what verifying it has found.

import { batch, computed, signal } from "@preact/signals";
import { type Level, type Puzzle, simulate, type Verification, verifyPack } from "mayan-puzzle";
import { isRecord, stored } from "../../state/storage";
import { contentOf, EMPTY_DRAFT, type PackDraft, packOfDraft, withLevels } from "./draft";

function isPuzzle(data: unknown): data is Puzzle {
  try {
    simulate(data as Puzzle, []);
    return true;
  } catch {
    return false;
  }
}

const text = (data: unknown): string => (typeof data === "string" ? data : "");

function readTranslations(data: unknown): PackDraft["translations"] {
  const isTexts = (texts: unknown): boolean =>
    isRecord(texts) && Object.values(texts).every((each) => typeof each === "string");
  const isSound = isRecord(data) && Object.values(data).every(isTexts);
  return isSound ? (data as PackDraft["translations"]) : undefined;
}

function readDraft(data: unknown): PackDraft | undefined {
  if (!isRecord(data) || !Array.isArray(data.levels)) return undefined;
  const levels = data.levels.filter(isRecord).flatMap(({ id, title, chapter, note, puzzle }) => {
    if (typeof id !== "number" || !isPuzzle(puzzle)) return [];
    return [{ id, title: text(title), chapter: text(chapter), note: text(note), puzzle }];
  });
  const translations = readTranslations(data.translations);
  return { title: text(data.title), author: text(data.author), translations, levels };
}

export const packDraft = stored("play.draft", EMPTY_DRAFT, readDraft);

export function addLevels(levels: Level[]): void {
  packDraft.update((old) => withLevels(old, levels));
}

const content = computed(() => contentOf(packDraft.value));
const report = signal<{ content: string; found: Verification } | undefined>(undefined);

/** What was found, for as long as the levels are the ones that were verified. */
export const verification = computed(() =>
  report.value?.content === content.value ? report.value.found : undefined,
);
export const verifying = signal<AbortController | undefined>(undefined);

export function stopVerifying(): void {
  verifying.peek()?.abort();
}

content.subscribe(stopVerifying);

/** It has no time limit: a hard level takes long, and Stop keeps what is known. */
export async function verify(): Promise<void> {
  stopVerifying();
  const job = new AbortController();
  const verified = content.peek();
  const show = (found: Verification): void => {
    if (verifying.peek() === job) report.value = { content: verified, found };
  };
  batch(() => {
    verifying.value = job;
    report.value = undefined;
  });
  try {
    const options = { signal: job.signal, timeLimitMs: Number.POSITIVE_INFINITY, onProgress: show };
    show(await verifyPack(packOfDraft(packDraft.peek(), "-"), options));
  } finally {
    if (verifying.peek() === job) verifying.value = undefined;
  }
}
