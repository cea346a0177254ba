import { MayanError, readPack } from "mayan-puzzle";
import { errorText } from "../../i18n/errors";
import { dismissTopic, toast } from "../../ui/notices";
import { shelve } from "../levels/shelf";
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

/** Shelves the pack in a file's text or a link and returns its id, or says what is wrong. */
export function takePack(text: string | Uint8Array): string | undefined {
  try {
    const id = shelve(readPack(text));
    dismissTopic("pack");
    return id;
  } catch (error) {
    refusePack(packErrorText(error));
    return undefined;
  }
}
