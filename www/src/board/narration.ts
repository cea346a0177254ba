import { coloursMoved, phaseAt, stepAt, type Timeline } from "../model/timeline";
import { describeMove, type Words } from "./words";

/** Whether a move swaps two blocks of one colour, so that nothing seems to happen. */
export function isEqualSwap(timeline: Timeline, index: number): boolean {
  const [moved, other] = coloursMoved(timeline, index);
  return moved !== undefined && moved === other;
}

/** What is happening in a replay that has stopped inside a move. Between moves, nothing. */
export function describeEvent(words: Words, timeline: Timeline, time: number): string | undefined {
  const phase = phaseAt(timeline, time);
  if (!phase || timeline.stops.includes(time)) return undefined;
  const event = words.events[phase.event.type](phase.event.blocks.length);
  const move = stepAt(timeline, time) + 1;
  return time === phase.start ? words.comesNext(move, event) : words.underWay(move, event);
}

/** What a screen reader says when a replay comes to rest at a time. */
export function narrate(words: Words, timeline: Timeline, time: number): string {
  const inside = describeEvent(words, timeline, time);
  if (inside) return inside;
  const step = stepAt(timeline, time);
  const move = timeline.moves[step - 1];
  if (!move) return words.atStart;
  const [before = 0, left = 0] = timeline.rests.slice(step - 1).map((blocks) => blocks.length);
  const [colour = 0] = coloursMoved(timeline, step - 1);
  return [
    words.played(step, timeline.moves.length, describeMove(words, move, colour)),
    isEqualSwap(timeline, step - 1) && `${words.equalSwap}.`,
    left === 0 ? words.cleared : words.left(before - left, left),
  ]
    .filter(Boolean)
    .join(" ");
}
