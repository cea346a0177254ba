// Pasting and dropping anywhere on the page.

import { signal } from "@preact/signals";
import { t } from "../dialogs/open/arrival-strings";
import type { How, Input } from "../dialogs/open/open";
import { openScreenshot } from "../ui/dialog-registry";
import { isTextField } from "../ui/focus";
import { reportFailure } from "../ui/Guard";
import { modals, toast } from "../ui/notices";
import { t as ui } from "../ui/strings";

/** No more of a file is read. A puzzle's limit is lower still, and its reader names that. */
const MOST_BYTES = 8 * 2 ** 20;

export const draggingFile = signal(false);

/** The reader comes with Solve and Edit, so a visit that began in Play may have yet to fetch it. */
function openOrExplain(input: Input, how?: How): void {
  import("../dialogs/open/open").then(
    (reader) => reader.openOrExplain(input, how),
    () => reportFailure(ui.notLoaded),
  );
}

export async function openFile(file: File | undefined, how: How = {}): Promise<void> {
  if (!file) return;
  if (file.type.startsWith("image/")) return openScreenshot(file);
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => toast(t.fileFailed, { kind: "error" }));
  if (bytes) openOrExplain(new Uint8Array(bytes), { ...how, title: file.name });
}

function receive(data: DataTransfer): void {
  const text = data.getData("text/plain");
  const [file] = data.files;
  // A spreadsheet copies a picture along with its text, and a file manager a name with its file.
  const isCells =
    text.trim() !== "" && file?.type.startsWith("image/") && !text.includes(file.name);
  if (file && !(isCells && !data.types.includes("text/uri-list"))) openFile(file);
  else if (text) openOrExplain(text);
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

export function listenForInput(): void {
  document.addEventListener("paste", (event) => {
    if (event.defaultPrevented || modals.peek().length > 0 || isTextField(event.target)) return;
    event.preventDefault();
    if (event.clipboardData) receive(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    if (isTextField(event.target) && !hasFiles(event)) return;
    event.preventDefault();
    draggingFile.value = modals.peek().length === 0;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) draggingFile.value = false;
  });
  document.addEventListener("drop", (event) => {
    draggingFile.value = false;
    if (event.defaultPrevented || (isTextField(event.target) && !hasFiles(event))) return;
    event.preventDefault();
    if (event.dataTransfer) receive(event.dataTransfer);
  });
}
