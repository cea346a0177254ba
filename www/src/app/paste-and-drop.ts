// Pasting and dropping anywhere on the page.

import { signal } from "@preact/signals";
import { isTextField } from "../ui/focus";
import { reportFailure } from "../ui/Guard";
import { modals } from "../ui/notices";
import { t } from "../ui/strings";

export const draggingFile = signal(false);

function withReader(use: (reader: typeof import("../dialogs/open/open")) => unknown): void {
  import("../dialogs/open/open").then(use, () => reportFailure(t.notLoaded));
}

function receive(data: DataTransfer): void {
  const text = data.getData("text/plain");
  const [file] = data.files;
  // A spreadsheet copies a picture along with its text, and a file manager a name with its file.
  const isCells =
    text.trim() !== "" && file?.type.startsWith("image/") && !text.includes(file.name);
  if (file && !(isCells && !data.types.includes("text/uri-list")))
    withReader((reader) => reader.openFile(file));
  else if (text) withReader((reader) => reader.openOrExplain(text));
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
