import { MayanError, type Pack, readPack } from "mayan-puzzle";
import "../../ui/text/format-errors";
import { dismissTopic, toast } from "../../ui/notices";
import { errorText } from "../../ui/text/errors";
import { isCleared, shelve, translated } from "../levels/shelf";
import { t as levels } from "../levels/strings";
import { t } from "./strings";

/** A fault in a pack, with the level that it is in. */
export function packErrorText(error: unknown): string {
  const path = error instanceof MayanError ? String(error.field) : "";
  const index = /levels\[(\d+)\]/.exec(path)?.[1];
  return index ? t.inLevel(Number(index) + 1, errorText(error)) : errorText(error);
}

export function refusePack(fault: string): void {
  toast(t.unopened(fault), { kind: "error", topic: "pack" });
}

function greeting(pack: Pack): string {
  const cleared = pack.levels.filter(isCleared).length;
  const parts = [
    translated(pack, pack.title),
    pack.author && levels.by(translated(pack, pack.author)),
    levels.progress(cleared, pack.levels.length),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Shelves the pack in a file's text or a link and returns its id, or says what is wrong. */
export function takePack(text: string | Uint8Array, greet = true): string | undefined {
  try {
    const pack = readPack(text);
    const id = shelve(pack);
    dismissTopic("pack");
    if (greet) toast(greeting(pack));
    return id;
  } catch (error) {
    refusePack(packErrorText(error));
    return undefined;
  }
}
