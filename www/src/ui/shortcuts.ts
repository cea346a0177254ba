// Keys that work anywhere outside fields and dialogs.

import { useLayoutEffect } from "preact/hooks";
import { showDialog } from "./dialog-registry";
import { isTextField } from "./focus";
import { modals } from "./notices";

export interface Shortcuts {
  /** True means handled. */
  shortcut?(event: KeyboardEvent): boolean;
  undo?(): void;
  redo?(): void;
}

/** Keys that the focused control acts on by itself. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === " " || key === "Enter") return target.matches("a, button, input, summary");
  return key.startsWith("Arrow") && target.matches("[type=radio], [type=range]");
}

function handle(event: KeyboardEvent, { shortcut, undo, redo }: Shortcuts): boolean {
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    // Layouts without Latin letters still have the keys in their usual places.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (letter !== "Z" && letter !== "Y") return false;
    const action = letter === "Z" && !event.shiftKey ? undo : redo;
    action?.();
    return action !== undefined;
  }
  if (event.key === "?" || event.key === "？") {
    showDialog("help", { page: "keys" });
    return true;
  }
  return !belongsToControl(event) && (shortcut?.(event) ?? false);
}

/** Gives a place its keys, for as long as the component is there. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || modals.peek().length > 0 || isTextField(event.target)) return;
      if (handle(event, shortcuts)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [shortcuts]);
}
