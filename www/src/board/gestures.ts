// Turns pointer events on the grid into taps and drags.

import type { Cell } from "mayan-puzzle";
import type { Point } from "../draw/layout";
import type { BoardInput } from "./input";

/** A press that wanders no further than this, in pixels, is still a tap. */
const SLOP = { mouse: 4, finger: 9 };

interface Press {
  pointerId: number;
  from: Cell;
  start: Point;
  input: BoardInput;
}

export interface Gestures {
  down(event: PointerEvent, from: Cell, input: BoardInput): void;
  move(event: PointerEvent, at: Point): void;
  /** Without `at`, the browser has taken the gesture for itself. */
  up(event: PointerEvent, at?: Point): void;
  /** Whether a drag is under way. */
  drags(): boolean;
  /** Whether a click is a tap, and not the end of a drag. */
  isTap(event: MouseEvent): boolean;
}

export function createGestures(): Gestures {
  let press: Press | undefined;
  let dragged = false;
  return {
    down(event, from, input) {
      if (!event.isPrimary || event.button !== 0) return;
      if (press && dragged) press.input.drop?.(press.from, undefined);
      press = undefined;
      dragged = false;
      if (!input.grabs?.(from) && !input.sweeps?.()) return;
      const start = { x: event.clientX, y: event.clientY };
      press = { pointerId: event.pointerId, from, start, input };
      if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    },
    move(event, at) {
      if (press?.pointerId !== event.pointerId) return;
      const [across, down] = [event.clientX - press.start.x, event.clientY - press.start.y];
      const finger = event.pointerType !== "mouse";
      // The browser is about to take such a gesture for scrolling, so it must leave no trace.
      const scrolls =
        finger && Math.abs(down) > Math.abs(across) && !press.input.grabs?.(press.from);
      dragged ||= !scrolls && Math.hypot(across, down) > (finger ? SLOP.finger : SLOP.mouse);
      if (dragged) press.input.drag?.(press.from, at);
    },
    up(event, at) {
      if (press?.pointerId !== event.pointerId) return;
      const { input, from } = press;
      press = undefined;
      if (dragged) input.drop?.(from, at);
    },
    drags: () => press !== undefined && dragged,
    // A screen reader's click comes with no press before it, and counts no presses in `detail`.
    isTap: (event) => !dragged || event.detail === 0,
  };
}
