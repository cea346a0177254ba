import { coloursMoved, type Timeline } from "../../model/timeline";
import { describeMove } from "../text/game";
import { t } from "./strings";

/** Whether a move swaps two blocks of one colour, so that nothing seems to happen. */
export function isEqualSwap(timeline: Timeline, index: number): boolean {
  const [moved, other] = coloursMoved(timeline, index);
  return moved !== undefined && moved === other;
}

/** What a screen reader says on reaching a step. */
export function narrate(timeline: Timeline, step: number): string {
  const move = timeline.moves[step - 1];
  if (!move) return t.atStart;
  const [before = 0, left = 0] = timeline.rests.slice(step - 1).map((blocks) => blocks.length);
  const [colour = 0] = coloursMoved(timeline, step - 1);
  return [
    t.played(step, timeline.moves.length, describeMove(move, colour)),
    isEqualSwap(timeline, step - 1) && `${t.equalSwap}.`,
    left === 0 ? t.empty : t.left(before - left, left),
  ]
    .filter(Boolean)
    .join(" ");
}
