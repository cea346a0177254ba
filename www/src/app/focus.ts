// Many buttons go away once pressed, and the browser then leaves the focus on nothing.

import { BOARD_CURSOR } from "../ui/focus";
import { modals } from "../ui/notices";

/** Where work goes on from, the likeliest first. */
const HEIRS = [".solve-button:enabled", BOARD_CURSOR];
/** What stands in for a place or a puzzle that is on its way, and will bring an heir. */
const WAITING = ".awaited, .play-waiting";

/** Hands the keyboard's focus on whenever the control that has it is removed. */
export function keepFocus(root: HTMLElement): void {
  let holder: Element | undefined;
  root.addEventListener("focusin", ({ target }) => {
    holder = target instanceof Element && target.matches(":focus-visible") ? target : undefined;
  });
  // Someone who has gone over to a pointer has no use for it.
  root.addEventListener("pointerdown", () => {
    holder = undefined;
  });
  new MutationObserver(() => {
    if (!holder || holder.isConnected || modals.peek().length > 0) return;
    if (root.querySelector(WAITING)) return;
    holder = undefined;
    if (document.activeElement !== document.body) return;
    const heirs = HEIRS.map((selector) => root.querySelector<HTMLElement>(selector));
    heirs.find(Boolean)?.focus();
  }).observe(root, { childList: true, subtree: true });
}
