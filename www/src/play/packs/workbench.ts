// The pack in the making, and what verifying it has found.

import { batch, computed, signal } from "@preact/signals";
import { type Level, type Puzzle, simulate, type Verification, verifyPack } from "mayan-puzzle";
import { isRecord, listOf, readText } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import {
  contentOf,
  type DraftLevel,
  EMPTY_DRAFT,
  type PackDraft,
  packOfDraft,
  withLevels,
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
