// The parts of the page that are loaded only when someone asks for them.

import type { SetEntry } from "mayan-puzzle";
import type { ComponentType } from "preact";
import type { Subject } from "./board/control";
import { currentSubject } from "./board/control";
import { type DialogProps, openLazyDialog } from "./ui/dialogs";

const features = import.meta.glob("./{play,share,screenshot,check}/index.tsx");

function feature<Props>(name: string): () => Promise<{ default: ComponentType<Props> }> {
  const load = features[`./${name}/index.tsx`] ?? (() => Promise.reject(new Error(name)));
  return load as () => Promise<{ default: ComponentType<Props> }>;
}

export const loadPlay = feature<object>("play");

export function openShare(subject: Subject = currentSubject()): void {
  openLazyDialog(feature<{ subject: Subject } & DialogProps>("share"), { subject });
}

export function openScreenshot(file?: Blob): void {
  openLazyDialog(feature<{ file?: Blob } & DialogProps>("screenshot"), { file });
}

export function openCheck(): void {
  openLazyDialog(feature<DialogProps>("check"), {});
}

export function openHelp(page: "rules" | "keys"): void {
  openLazyDialog(() => import("./help/HelpDialog"), { page });
}

export function openLibrary(): void {
  openLazyDialog(() => import("./library/LibraryDialog"), {});
}

export function openPaste(text = "", error?: unknown): void {
  openLazyDialog(() => import("./intake/PasteDialog"), { text, error });
}

export function openSet(entries: SetEntry[]): void {
  openLazyDialog(() => import("./library/SetDialog"), { entries });
}

export function openPackMaker(): void {
  openLazyDialog(() => import("./play/packs/MakerDialog"), {});
}
