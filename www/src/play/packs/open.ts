import { MayanError, type Pack, readPack } from "mayan-puzzle";
import { toast } from "../../ui/notices";
import { errorText } from "../../ui/text/errors";
import { isCleared } from "../game/progress";
import { addPack, translated } from "../levels/library";
import { dismissProblem, reportProblem } from "../problems";
import { t as play } from "../strings";
import { t } from "./strings";

/** A fault in a pack, with the level that it is in. */
export function packErrorText(error: unknown): string {
  const path = error instanceof MayanError ? String(error.field) : "";
  const index = /levels\[(\d+)\]/.exec(path)?.[1];
  return index ? t.inLevel(Number(index) + 1, errorText(error)) : errorText(error);
}

export function refusePack(fault: string): void {
  reportProblem(t.unopened(fault));
}

function greeting(pack: Pack): string {
  const cleared = pack.levels.filter(isCleared).length;
  const parts = [
    translated(pack, pack.title),
    pack.author && play.by(translated(pack, pack.author)),
    play.progress(cleared, pack.levels.length),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Reads the pack in a file or a link and returns its id, or says what is wrong with it. */
export function openPack(
  text: string | Uint8Array,
  { keep, greet }: { keep: boolean; greet: boolean },
): string | undefined {
  try {
    const pack = readPack(text);
    const id = addPack(pack, keep);
    dismissProblem();
    if (greet) toast(greeting(pack));
    return id;
  } catch (error) {
    refusePack(packErrorText(error));
    return undefined;
  }
}
