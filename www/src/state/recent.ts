// The boards last worked on in any tab, newest first.

import { countBlocks, sameDraft } from "../model/draft";
import { isRecord, listOf, type Reader, readText } from "../model/untrusted";
import { readWork } from "../model/work";
import { stored } from "../platform/storage";
import type { Doc } from "./document";

const MOST_RECENT = 20;

export const readDoc: Reader<Doc> = (data, skipped) => {
  if (!isRecord(data) || typeof data.id !== "string") return undefined;
  const work = readWork(data, skipped);
  const [title, savedAs] = [readText(data.title, skipped), readText(data.savedAs, skipped)];
  const step = Number.isInteger(data.step) ? Number(data.step) : undefined;
  return work && { id: data.id, ...work, title, savedAs, step };
};

export const recent = stored<Doc[]>("recent", [], listOf(readDoc));

export function remember({ step: _, ...doc }: Doc): void {
  // A link opens a board without its answer, which may have taken long to find.
  const addsToIt = ({ draft, answer }: Doc): boolean =>
    !sameDraft(draft, doc.draft) || (answer !== undefined && doc.answer === undefined);
  const stays = (old: Doc): boolean =>
    old.id !== doc.id && countBlocks(old.draft.cells) > 0 && addsToIt(old);
  recent.update((old) => [doc, ...old.filter(stays)].slice(0, MOST_RECENT));
}
