// The packs that the level player knows: the campaign, and those that have been opened.

import { signal } from "@preact/signals";
import { type Level, type Pack, readPack, writePack } from "mayan-puzzle";
import { isRecord, listOf } from "../../model/untrusted";
import { newId } from "../../platform/id";
import { stored } from "../../platform/storage";
import { language } from "../../ui/text/language";
import { keyOf } from "../game/attempt";
import { resultOf } from "../game/progress";

export const CAMPAIGN = "campaign";
/** The pack that its maker is trying out. Each try replaces the last. */
export const TRIAL = "trial";

export interface Shelved {
  id: string;
  pack: Pack;
}

/** Neighbouring levels that are shown together, from `first` up to but not including `end`. */
export interface Chapter {
  title: string | undefined;
  first: number;
  end: number;
}

function readShelved(data: unknown): Shelved | undefined {
  if (!isRecord(data) || typeof data.id !== "string") return undefined;
  try {
    return { id: data.id, pack: readPack(JSON.stringify(data.pack)) };
  } catch {
    return undefined;
  }
}

/** The packs that have been opened, the latest first. */
export const shelf = stored<Shelved[]>("play.packs", [], listOf(readShelved));

/** Nothing until `campaign.ts` has loaded. */
export const loadedCampaign = signal<Pack | undefined>(undefined);

export function packOf(id: string): Pack | undefined {
  return id === CAMPAIGN ? loadedCampaign.value : shelf.value.find((each) => each.id === id)?.pack;
}

/** Keeps a pack, once however often it is opened, and returns its id. */
export function shelve(pack: Pack, id = idOf(pack)): string {
  shelf.update((old) => [{ id, pack }, ...old.filter((each) => each.id !== id)]);
  return id;
}

function idOf(pack: Pack): string {
  const text = writePack(pack);
  const same = shelf.peek().find((each) => each.id !== TRIAL && writePack(each.pack) === text);
  return same?.id ?? newId();
}

export function unshelve(id: string): void {
  shelf.update((old) => old.filter((each) => each.id !== id));
}

/** One of a pack's texts in the page's language, if the pack has it. */
export function translated({ translations = {} }: Pack, text: string): string {
  const tag = language.value;
  const texts = translations[tag] ?? translations[tag.slice(0, 2)] ?? {};
  return (Object.hasOwn(texts, text) && texts[text]) || text;
}

export function isCleared({ puzzle }: Level): boolean {
  return resultOf(keyOf(puzzle)) !== undefined;
}

/** The first level from `start` on, going round, that has yet to be cleared. */
export function firstUncleared({ levels }: Pack, start = 0): number | undefined {
  const order = levels.map((_, index) => (start + index) % levels.length);
  return order.find((index) => levels[index] && !isCleared(levels[index]));
}

/** A long stretch of levels is cut up, so that no more than this many are drawn at once. */
const MOST_IN_CHAPTER = 20;

export function chaptersOf({ levels }: Pack): Chapter[] {
  const chapters: Chapter[] = [];
  for (const [index, { chapter: title }] of levels.entries()) {
    const last = chapters.at(-1);
    if (last && last.title === title && last.end - last.first < MOST_IN_CHAPTER) last.end++;
    else chapters.push({ title, first: index, end: index + 1 });
  }
  return chapters;
}
