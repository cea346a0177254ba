// The packs that can be played: the campaign, and those that the player has opened.

import { signal } from "@preact/signals";
import { type Pack, readPack, writePack } from "mayan-puzzle";
import { isRecord, listOf } from "../../model/untrusted";
import { newId } from "../../platform/id";
import { stored } from "../../platform/storage";
import { language } from "../../ui/text/language";
import { CAMPAIGN, campaign } from "./campaign";

/** The id of the pack that its maker is trying out. Each try replaces the last. */
export const TRIAL = "trial";

export interface KeptPack {
  id: string;
  pack: Pack;
  /** When it was first opened, in milliseconds since 1970. It tells versions of a pack apart. */
  added?: number;
}

function readKept(data: unknown): KeptPack | undefined {
  if (!isRecord(data) || typeof data.id !== "string") return undefined;
  try {
    const kept = { id: data.id, pack: readPack(JSON.stringify(data.pack)) };
    return typeof data.added === "number" ? { ...kept, added: data.added } : kept;
  } catch {
    return undefined;
  }
}

const library = stored<KeptPack[]>("play.packs", [], listOf(readKept));
/** A removed pack that Back or a reload has led to. It can be played, but stays removed. */
const unkept = signal<KeptPack | undefined>(undefined);

/** The latest first. */
export function keptPacks(): KeptPack[] {
  return library.value;
}

export function packOf(id: string): Pack | undefined {
  if (id === CAMPAIGN) return campaign();
  return [...library.value, unkept.value].find((each) => each?.id === id)?.pack;
}

/** Makes a pack playable and returns its id, which is the same however often it is opened. */
export function addPack(pack: Pack, keep: boolean): string {
  const text = writePack(pack);
  const known = library.peek().find((each) => each.id !== TRIAL && writePack(each.pack) === text);
  if (known) return known.id;
  const added = { id: newId(), pack, added: Date.now() };
  if (keep) restorePack(added, 0);
  else unkept.value = added;
  return added.id;
}

export function setTrialPack(pack: Pack): void {
  restorePack({ id: TRIAL, pack, added: Date.now() }, 0);
}

/** Puts a pack at a place in the list. */
export function restorePack(kept: KeptPack, index: number): void {
  library.update((old) => old.filter(({ id }) => id !== kept.id).toSpliced(index, 0, kept));
}

export function removePack(id: string): void {
  library.update((old) => old.filter((each) => each.id !== id));
}

/** One of a pack's texts in the page's language, if the pack has it. */
export function translated({ translations = {} }: Pack, text: string): string {
  const tag = language.value;
  const texts = translations[tag] ?? translations[tag.slice(0, 2)] ?? {};
  return (Object.hasOwn(texts, text) && texts[text]) || text;
}
