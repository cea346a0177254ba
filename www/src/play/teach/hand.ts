import type { Move } from "mayan-puzzle";
import { targetOf } from "../../board/game";
import type { Layout } from "../../draw/layout";
import { circle, type Surface } from "../../draw/surface";

/** A hand whose pointing fingertip is at the origin. */
const HAND =
  "M-9 0a9 9 0 0 1 18 0v24a8 8 0 0 1 15 3a8 8 0 0 1 15 4a7 7 0 0 1 13 5v16q0 14-8 22v8H2v-7" +
  "q-10-6-26-30a8 8 0 0 1 12-9l3 4z";
const FINGERS = "M9 24v14M24 27v12M39 31v10";

/** How long the hand takes to show a move once. */
export const HAND_MS = 1700;

/** Draws a hand that has dragged a block `reach` of its way, and is `lift` (0 to 1) above it. */
export function drawHand(
  surface: Surface,
  layout: Layout,
  move: Move,
  { reach, lift }: { reach: number; lift: number },
): void {
  const to = targetOf(move);
  const tip = layout.centre({
    x: move.x + (to.x - move.x) * reach,
    y: move.y + (to.y - move.y) * reach,
  });
  surface.group({ ...tip, opacity: 1 - lift }, () => {
    surface.group({ opacity: 0.45 }, () => surface.path(circle(0, 6, 24), { fill: "#ffffff" }));
    surface.group({ y: 10, rotate: -18, scale: 1 + 0.3 * lift }, () => {
      surface.path(HAND, { fill: "#fffaf0", stroke: "#2a1706", width: 5 });
      surface.path(FINGERS, { stroke: "#2a1706", width: 3.5 });
    });
  });
}

/** Where the hand is at a time: it comes down, drags, and lifts. With no time, it just points. */
export function handAt(elapsed: number | undefined): { reach: number; lift: number } {
  if (elapsed === undefined) return { reach: 0, lift: 0 };
  const share = (from: number, to: number): number =>
    Math.max(0, Math.min(1, ((elapsed % HAND_MS) - from) / (to - from)));
  return {
    reach: (1 - Math.cos(Math.PI * share(450, 1100))) / 2,
    lift: 1 - share(0, 250) + share(1300, 1600),
  };
}
