import { redo, undo } from "../state/document";
import { activeControl } from "../ui/board/control";
import { openHelp } from "../ui/dialog-registry";
import { isTextField } from "../ui/focus";
import { modals } from "../ui/notices";

/** Keys that the focused control acts on by itself. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === " " || key === "Enter") return target.matches("a, button, input, summary");
  return key.startsWith("Arrow") && target.matches("[type=radio], [type=range]");
}

function handle(event: KeyboardEvent): boolean {
  const control = activeControl.peek();
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    // Layouts without Latin letters still have the keys in their usual places.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (letter !== "Z" && letter !== "Y") return false;
    if (letter === "Z" && !event.shiftKey) (control.undo ?? undo)();
    else (control.redo ?? redo)();
    return true;
  }
  if (event.key === "?" || event.key === "？") {
    openHelp("keys");
    return true;
  }
  return !belongsToControl(event) && (control.shortcut?.(event) ?? false);
}

export function listenForShortcuts(): void {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || modals.peek().length > 0 || isTextField(event.target)) return;
    if (handle(event)) event.preventDefault();
  });
}
