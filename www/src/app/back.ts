// Back closes an open dialog, and otherwise goes back a place.

import { batch, effect } from "@preact/signals";
import { catchBack, isReturn, listenToHistory } from "../platform/browser-history";
import { arrive, place } from "../state/navigation";
import { onChange } from "../state/on-change";
import { closeDialogs } from "../ui/dialogs";
import { modals } from "../ui/notices";

function catchIfOpen(): void {
  if (modals.value.length > 0) catchBack();
}

function closeDialog(): boolean {
  const top = modals.peek().at(-1);
  // As Escape does, so that a dialog which holds work can ask first.
  top?.current?.dispatchEvent(new Event("cancel"));
  setTimeout(catchIfOpen);
  return top !== undefined;
}

export function followHistory(): void {
  listenToHistory({
    closeDialog,
    arrive: (returned) =>
      batch(() => {
        closeDialogs();
        arrive(returned);
      }),
  });
  arrive(isReturn());
  effect(catchIfOpen);
  onChange(
    () => place.value,
    () => scrollTo(0, 0),
  );
}
