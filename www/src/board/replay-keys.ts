import type { Playback } from "./playback";

export function togglePlaying(playback: Playback): void {
  if (playback.playing.peek()) playback.pause();
  else playback.play();
}

/** Steers a replay by a key, and says whether it was one of the replay's. */
export function replayKey(playback: Playback, { key, shiftKey }: KeyboardEvent): boolean {
  const { length } = playback.timeline.peek().moves;
  if (length === 0) return false;
  if (key === "," || (key === "ArrowLeft" && shiftKey)) playback.previousEvent();
  else if (key === "." || (key === "ArrowRight" && shiftKey)) playback.nextEvent();
  else if (key === "ArrowLeft") playback.previous();
  else if (key === "ArrowRight") playback.next();
  else if (key === "Home") playback.goTo(0);
  else if (key === "End") playback.goTo(length);
  else if (key === " ") togglePlaying(playback);
  else return false;
  return true;
}
