// The student's program, which is saved at every change.

import { signal } from "@preact/signals";
import { decodeBytes } from "#internal";
import { readText } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { toast } from "../../ui/notices";
import { t as common } from "../../ui/strings";
import { errorText } from "../../ui/text/errors";
import { t } from "./strings";

/** In characters. The contest takes 100 KB. */
export const MOST_PROGRAM_LENGTH = 200_000;

export const program = stored("contest.program", "", readText);

/** The last wish to see a line in the editor. It is an object, so that a line can be asked twice. */
export const wantedLine = signal<{ line: number } | undefined>(undefined);

export function refuseLongProgram(): void {
  toast(t.tooLong(MOST_PROGRAM_LENGTH), { kind: "error" });
}

/** Replaces the program, and offers the old one back. */
export function openProgram(text: string): void {
  if (text.length > MOST_PROGRAM_LENGTH) {
    refuseLongProgram();
    return;
  }
  const old = program.peek();
  const opened = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  program.update(() => opened);
  if (old.trim() === "" || old === opened) return;
  toast(t.replaced, { action: { label: common.undo, run: () => program.update(() => old) } });
}

export async function openProgramFile(file: File): Promise<void> {
  // No encoding takes more than four bytes for a character.
  if (file.size > 4 * MOST_PROGRAM_LENGTH) {
    refuseLongProgram();
    return;
  }
  try {
    openProgram(decodeBytes(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    toast(`${file.name}: ${errorText(error)}`, { kind: "error" });
  }
}
