// The parts of the page that are loaded only when someone asks for them.

import type { SetEntry } from "mayan-puzzle";
import { currentSubject, type Subject } from "./board/control";
import { openLazyDialog } from "./ui/dialogs";

export function openShare(subject: Subject = currentSubject()): void {
  openLazyDialog(() => import("./share"), { subject });
}

export function openScreenshot(file?: Blob): void {
  openLazyDialog(() => import("./screenshot"), { file });
}

/** With a program's output, checks it at once against the present board. */
export function openCheck(output?: string): void {
  openLazyDialog(() => import("./check"), { output });
}

export function openHelp(page: "rules" | "keys"): void {
  openLazyDialog(() => import("./help/HelpDialog"), { page });
}

export function openSettings(): void {
  openLazyDialog(() => import("./app/SettingsDialog"), {});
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
