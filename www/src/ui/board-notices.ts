import { effect } from "@preact/signals";
import { doc, undo } from "../state/document";
import { place } from "../state/navigation";
import { dismissTopic, modals, type NoticeOptions, passingNotice, toast } from "./notices";
import { t } from "./strings";

const TOPIC = "change";
let stopWatching: (() => void) | undefined;

/** Says what just happened to the board, for as long as that is the last thing that did. */
export function toastAboutBoard(text: string, options: NoticeOptions = {}): void {
  stopWatching?.();
  dismissTopic(TOPIC);
  toast(text, { ...options, topic: TOPIC });
  const told = doc.peek();
  const where = place.peek();
  const under = modals.peek();
  stopWatching = effect(() => {
    // In a dialog that opens later it would hide things, and its Undo would act out of sight.
    const covered = modals.value.some((modal) => !under.includes(modal));
    if (covered && passingNotice.peek()?.topic === TOPIC) dismissTopic(TOPIC);
    const { draft, moves } = doc.value;
    if (draft !== told.draft || moves !== told.moves || place.value !== where) dismissTopic(TOPIC);
  });
}

export function toastWithUndo(text: string, options: NoticeOptions = {}): void {
  toastAboutBoard(text, { ...options, action: { label: t.undo, run: undo } });
}
