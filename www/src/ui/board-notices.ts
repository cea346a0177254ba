import { doc, undo } from "../state/document";
import { dismissTopic, type NoticeOptions, toast } from "./notices";
import { t } from "./strings";

const TOPIC = "change";

/** Says what just happened to the board, for as long as that is the last thing that did. */
export function toastAboutBoard(text: string, options: NoticeOptions = {}): void {
  const { draft, moves } = doc.peek();
  const holds = (): boolean => doc.value.draft === draft && doc.value.moves === moves;
  dismissTopic(TOPIC);
  toast(text, { ...options, topic: TOPIC, holds });
}

export function toastWithUndo(text: string, options: NoticeOptions = {}): void {
  toastAboutBoard(text, { ...options, action: { label: t.undo, run: undo } });
}
