import { doc, undo } from "../state/document";
import { dismissTopic, type NoticeOptions, toast } from "../ui/notices";
import { t } from "./strings";

const TOPIC = "change";
let stopWatching: (() => void) | undefined;

/** Says what just happened to the board, for as long as that is the last thing that did. */
export function toastAboutBoard(text: string, options: NoticeOptions = {}): void {
  stopWatching?.();
  dismissTopic(TOPIC);
  toast(text, { ...options, topic: TOPIC });
  const told = doc.peek();
  stopWatching = doc.subscribe(({ draft, moves }) => {
    if (draft !== told.draft || moves !== told.moves) dismissTopic(TOPIC);
  });
}

export function toastWithUndo(text: string, options: NoticeOptions = {}): void {
  toastAboutBoard(text, { ...options, action: { label: t.undo, run: undo } });
}
