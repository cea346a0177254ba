// What the page says in passing, to the eye and to a screen reader.

import { effect, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { place } from "../state/navigation";

export interface Action {
  label: string;
  run(): void;
}

export interface NoticeOptions {
  action?: Action;
  /** Further choices, after `action`. */
  actions?: Action[];
  kind?: "error";
  /** It stays, above the board, until it is dismissed. Errors always do. */
  sticky?: boolean;
  /** A sticky notice replaces the last one of the same topic. */
  topic?: string;
  /** It is about the whole site. Any other notice goes when the visitor leaves its place. */
  everywhere?: boolean;
  /** Reads from signals whether it is still true. It goes the moment that it is not. */
  holds?(): boolean;
}

export interface Notice extends NoticeOptions {
  text: string;
  /** The dialog that was on top when it arose. It shows there until that closes. */
  modal?: object;
  holds(): boolean;
}

const TOAST_MS = 4000;
const TOAST_WITH_ACTION_MS = 8000;
const MOST_STICKY = 2;

export const passingNotice = signal<Notice | undefined>(undefined);
export const stickyNotices = signal<Notice[]>([]);
export const announcement = signal("");
/** The dialogs that are open, the top one last. All else is inert, so notices go in that one. */
export const modals = signal<RefObject<HTMLDialogElement | null>[]>([]);

let timer: ReturnType<typeof setTimeout> | undefined;

export function dismiss(notice: Notice): void {
  if (passingNotice.peek() === notice) passingNotice.value = undefined;
  stickyNotices.value = stickyNotices.peek().filter((other) => other !== notice);
}

export function dismissTopic(topic: string): void {
  for (const notice of [passingNotice.peek(), ...stickyNotices.peek()]) {
    if (notice?.topic === topic) dismiss(notice);
  }
}

export function toast(text: string, options: NoticeOptions = {}): void {
  const stays = options.sticky || options.kind === "error";
  const [where, under] = [place.peek(), modals.peek()];
  const holds = (): boolean =>
    (options.everywhere || place.value === where) &&
    // In a dialog that opens later it would hide things, and its Undo would act out of sight.
    (stays || modals.value.every((modal) => under.includes(modal))) &&
    (options.holds?.() ?? true);
  const notice = { text, topic: text, modal: under.at(-1), ...options, holds };
  if (stays) {
    const others = stickyNotices.peek().filter(({ topic }) => topic !== notice.topic);
    stickyNotices.value = [...others, notice].slice(-MOST_STICKY);
  } else {
    passingNotice.value = notice;
    clearTimeout(timer);
    timer = setTimeout(() => dismiss(notice), notice.action ? TOAST_WITH_ACTION_MS : TOAST_MS);
  }
}

/** Takes each notice away once its cause is gone. */
export function expireNotices(): void {
  effect(() => {
    for (const notice of [passingNotice.value, ...stickyNotices.value]) {
      if (notice && !notice.holds()) dismiss(notice);
    }
  });
}

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  // A live region is silent unless its text changes.
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}
