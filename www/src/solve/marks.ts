import type { Mark } from "../draw/board";
import { fault } from "../state/document";

/** Rings the cells that make the open board invalid. */
export function faultMarks(): Mark[] {
  return (fault.value?.cells ?? []).map((cell) => ({ ...cell, kind: "fault" }));
}
