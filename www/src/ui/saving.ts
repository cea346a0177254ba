// Saving the open board, and saying truly what became of it.

import { sameWork } from "../model/work";
import { boards, isSaved, putBoard, savedVersion, saveOpenBoard } from "../state/boards";
import { doc } from "../state/document";
import { showDialog } from "./dialog-registry";
import { type Action, toast } from "./notices";
import { t as ui } from "./strings";
import { defineStrings } from "./text/language";

const t = defineStrings(
  {
    usualName: (count: number) => `Board ${count}`,
    saved: (name: string) => `Saved “${name}” in My boards.`,
    updated: (name: string) => `Updated “${name}”.`,
    notKept:
      "Not saved: this browser's storage is full or blocked. It is in My boards only until this tab closes; download a backup there to keep it.",
    myBoards: "My boards",
  },
  {
    usualName: (count) => `棋盘 ${count}`,
    saved: (name) => `已将“${name}”存入“我的棋盘”。`,
    updated: (name) => `已更新“${name}”。`,
    notKept:
      "未能保存：浏览器的存储已满或被禁用。关闭标签页后它就会从“我的棋盘”中消失，请在那里下载备份。",
    myBoards: "我的棋盘",
  },
);

/** The open board's title, or else the first "Board 1", "Board 2" that is free. */
export function suggestedName(): string {
  const taken = new Set(boards.value.map(({ name }) => name));
  let count = taken.size + 1;
  while (taken.has(t.usualName(count))) count++;
  return doc.value.title ?? t.usualName(count);
}

/** Says that boards were stored, but only if they were. */
export function reportSaving(kept: boolean, text: string, action?: Action): void {
  const toBoards = { label: t.myBoards, run: () => showDialog("boards", {}) };
  if (kept) toast(text, { action });
  else toast(t.notKept, { kind: "error", topic: "storage", everywhere: true, action: toBoards });
}

export function saveAsNew(name: string): void {
  reportSaving(saveOpenBoard(name), t.saved(name));
}

/** Updates the saved board that the open one came from, or else adds it to My boards. */
export function save(): void {
  const old = savedVersion.peek();
  if (!old) {
    saveAsNew(suggestedName());
    return;
  }
  const changed = !isSaved.peek() && !sameWork(old, doc.peek());
  const kept = saveOpenBoard(old.name, old.id);
  if (changed)
    reportSaving(kept, t.updated(old.name), { label: ui.undo, run: () => putBoard(old) });
  else reportSaving(kept, t.saved(old.name));
}
