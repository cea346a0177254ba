import type { Timeline } from "../../../model/timeline";

/** An instant of a timeline, and how long an animation shows it, in milliseconds. */
export interface Frame {
  time: number;
  delay: number;
}

/** GIF counts time in hundredths of a second, so every delay is a multiple of ten. */
const FRAME_MS = 40;
const FIRST_HOLD_MS = 1200;
const HOLD_MS = 700;
const LAST_HOLD_MS = 1500;
/** A longer replay gets fewer frames a second, which bounds the file and the time to make it. */
const MOST_MOVING_FRAMES = 1000;

/** The frames of a replay: a rest before each move and after the last, and motion between. */
export function framesOf({ stops, duration }: Pick<Timeline, "stops" | "duration">): Frame[] {
  const delay = Math.max(FRAME_MS, 10 * Math.ceil(duration / MOST_MOVING_FRAMES / 10));
  return stops.flatMap((stop, step) => {
    const next = stops[step + 1];
    if (next === undefined) return [{ time: stop, delay: LAST_HOLD_MS }];
    const frames = [{ time: stop, delay: step === 0 ? FIRST_HOLD_MS : HOLD_MS }];
    for (let time = stop + delay; time < next; time += delay) frames.push({ time, delay });
    return frames;
  });
}
