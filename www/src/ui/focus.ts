/** Selects the cell of the main board that takes the keyboard's focus. */
export const BOARD_CURSOR = 'main [role="gridcell"][tabindex="0"]';

/** Whether keys pressed in an element are typing. */
export function isTextField(target: EventTarget | null): boolean {
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return target instanceof Element && target.matches(fields);
}
