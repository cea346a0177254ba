// The first tap of a double tap may put another control under the finger: the next board's bin,
// Hint in place of Next level, a dialog's backdrop. Nobody meant to press that one.

const CONTROLS = "button, a, summary, dialog";
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

interface Tap {
  event: MouseEvent;
  control: Element;
  name: string | null;
}

/** Drops the second tap of a double tap, wherever it lands on something else than the first. */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let touched = false;

  /** A mouse counts its own clicks, but Safari says 1 for every touch. */
  function follows(event: MouseEvent, { event: first }: Tap): boolean {
    if (!touched) return event.detail > 1;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return event.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
  }

  function check(event: MouseEvent): void {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    // Keys click with a count of 0, and what lies inside a dialog is not its backdrop.
    if (!control || event.detail === 0 || (control.matches("dialog") && control !== event.target)) {
      last = undefined;
      return;
    }
    const name = control.ariaLabel ?? control.textContent;
    if (last && follows(event, last) && (last.control !== control || last.name !== name)) {
      event.preventDefault();
      event.stopPropagation();
      last = undefined;
    } else last = { event, control, name };
  }

  const notePointer = ({ pointerType }: PointerEvent): void => {
    touched = pointerType !== "mouse";
  };
  document.addEventListener("pointerdown", notePointer, true);
  document.addEventListener("click", check, true);
}
