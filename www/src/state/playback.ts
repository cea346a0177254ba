import { createPlayback as createWithPace, type Playback } from "../board/playback";
import type { Timeline } from "../model/timeline";
import { reducedMotion, settings } from "./settings";

export type { Playback };

/** A playback that runs as the visitor's settings say. */
export function createPlayback(first: Timeline): Playback {
  return createWithPace(first, {
    speed: () => settings.peek().speed,
    reducedMotion: () => reducedMotion.peek(),
  });
}
