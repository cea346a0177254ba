// Sounds a move as the picture shows it.

import type { Timeline } from "../../model/timeline";
import { playback } from "../game/current";
import { playSound, type Sound } from "./sound";

/** A sound, and the time in the timeline at which it belongs. */
export interface Cue {
  time: number;
  sound: Sound;
}

/** A fall ends with a bounce, so its blocks land this long before its end. */
const BOUNCE_MS = 110;
/** Cues that fall due together, as with reduced motion, are spread by this many seconds. */
const SPREAD = 0.12;

/** The sounds of move `index`, in order. */
export function cuesOf({ phases, stops }: Timeline, index: number): Cue[] {
  const [from = 0, to = 0] = stops.slice(index);
  return phases
    .filter(({ start }) => from <= start && start < to)
    .map(({ start, end, event, round }): Cue => {
      if (event.type === "slide") return { time: start, sound: { kind: "slide" } };
      if (event.type === "clear") {
        return { time: start, sound: { kind: "clear", round, blocks: event.blocks.length } };
      }
      const cells = Math.max(...event.blocks.map((block) => block.from.y - block.to.y));
      return { time: end - BOUNCE_MS, sound: { kind: "land", cells } };
    });
}

let stopFollowing: (() => void) | undefined;

/** Drops the sounds of a move that has been taken back or left. */
export function silenceMove(): void {
  stopFollowing?.();
  stopFollowing = undefined;
}

export function soundMove(index: number): void {
  silenceMove();
  let pending = cuesOf(playback.timeline.peek(), index);
  stopFollowing = playback.time.subscribe((now) => {
    const due = pending.filter(({ time }) => time <= now);
    pending = pending.slice(due.length);
    for (const [place, { sound }] of due.entries()) playSound(sound, place * SPREAD);
  });
}
