import { effect, signal } from "@preact/signals";
import { type Answer, solveAsync } from "mayan-puzzle";
import { puzzle } from "../../state/document";
import { settings } from "../../state/settings";

/** Long enough that a stroke of paint starts one search and not one for each cell. */
const PAUSE_MS = 120;
const TIME_LIMIT_MS = 5000;

/** What is known of the board as it stands: nothing, the moment it changes. */
export const liveCheck = signal<{ answer?: Answer; error?: unknown; running: boolean } | undefined>(
  undefined,
);

/** Searches after each edit while the switch is on. Returns the way to stop. */
export function checkAsEdited(): () => void {
  return effect(() => {
    const asked = settings.value.liveCheck ? puzzle.value : undefined;
    liveCheck.value = asked && { running: true };
    if (!asked) return;
    const controller = new AbortController();
    const { signal } = controller;
    const hear = (news: NonNullable<typeof liveCheck.value>): void => {
      if (!signal.aborted) liveCheck.value = news;
    };
    const timer = setTimeout(() => {
      const { limit: _, ...board } = asked;
      const onProgress = (answer: Answer): void => hear({ answer, running: true });
      solveAsync(
        { ...board, goal: "shortest" },
        { signal, timeLimitMs: TIME_LIMIT_MS, onProgress },
      ).then(
        (answer) => hear({ answer, running: false }),
        (error) => hear({ error, running: false }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });
}
