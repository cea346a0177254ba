import { signal } from "@preact/signals";
import type { Game } from "mayan-puzzle";
import { dailyResult } from "../game/progress";
import { localDate, streakOn } from "./dates";

/** The date when the clock was last looked at. It is there to wake whatever shows the date. */
const lastSeen = signal("");
/** Timers stand still while a device sleeps, so the clock is read often, not once at midnight. */
const LOOK_MS = 30_000;

/** The player's date. A component that reads it is drawn again when the day changes. */
export function today(): string {
  void lastSeen.value;
  return localDate();
}

/** Follows the change of day, until the returned function is called. */
export function followDate(): () => void {
  const look = (): void => {
    lastSeen.value = localDate();
  };
  look();
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}

export function streak(game: Game): number {
  return streakOn(today(), (date) => dailyResult(date, game) !== undefined);
}
