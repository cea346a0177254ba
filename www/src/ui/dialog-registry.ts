// The parts of the page that are loaded only when someone asks for them.

import type { SetEntry } from "mayan-puzzle";
import { currentSubject, type Subject } from "./board/control";
import { openLazyDialog } from "./dialogs";

export function openShare(subject: Subject = currentSubject()): void {
  openLazyDialog(() => import("../dialogs/share"), { subject });
}

export function openScreenshot(file?: Blob): void {
  openLazyDialog(() => import("../dialogs/picture"), { file });
}

/** With a program's output, checks it at once against the present board. */
export function openCheck(output?: string): void {
  openLazyDialog(() => import("../contest/check"), { output });
}

export function openHelp(page: "rules" | "keys"): void {
  openLazyDialog(() => import("../dialogs/help/HelpDialog"), { page });
}

export function openSettings(): void {
  openLazyDialog(() => import("../dialogs/settings/SettingsDialog"), {});
}

export function openLibrary(): void {
  openLazyDialog(() => import("../dialogs/boards/BoardsDialog"), {});
}

export function openPaste(text = "", error?: unknown): void {
  openLazyDialog(() => import("../dialogs/open/PasteDialog"), { text, error });
}

export function openSet(entries: SetEntry[]): void {
  openLazyDialog(() => import("../dialogs/open/SetDialog"), { entries });
}

export function openPackMaker(): void {
  openLazyDialog(() => import("../play/packs/MakerDialog"), {});
}
