// What buttons, keys and gestures do, and what is said about it.

import type { Move } from "mayan-puzzle";
import { coloursMoved } from "../model/timeline";
import { BOARD_CURSOR } from "../ui/focus";
import { announce, toast } from "../ui/notices";
import { errorText } from "../ui/text/errors";
import { describeMove } from "../ui/text/game";
import { movesLeft } from "./game/attempt";
import { attempt, outcome, play, playback, redo, restart, undo } from "./game/table";
import { openLevels, withCampaign } from "./lazy";
import { choices, recipeOf } from "./levels/recipe";
import { CAMPAIGN } from "./levels/shelf";
import { openGenerated, openLevel, placeAfter, placeOf, placeToResume } from "./levels/start";
import { t } from "./strings";

export function complain(error: unknown): void {
  toast(errorText(error), { kind: "error", topic: "play" });
}

/** Tells a screen reader where the game now stands. */
export function narrate(): void {
  const now = attempt.peek();
  if (!now) return;
  const timeline = playback.timeline.peek();
  const move = now.line[now.at - 1];
  const [colour = 0] = coloursMoved(timeline, now.at - 1);
  const [before = 0, after = 0] = timeline.rests.slice(now.at - 1).map(({ length }) => length);
  const left = movesLeft(now);
  const words = [
    move ? t.played(now.at, describeMove(move, colour)) : t.atStart,
    move && before > after && t.cleared(before - after),
    left !== undefined && outcome.peek() === "open" && t.leftNow(left),
  ];
  announce(words.filter(Boolean).join(" "));
}

export function makeMove(move: Move, reach?: number): boolean {
  const done = play(move, reach);
  if (done) narrate();
  return done;
}

function narrated(action: () => void): () => void {
  return () => {
    action();
    narrate();
  };
}

export const undoMove = narrated(undo);
export const redoMove = narrated(redo);
export const restartGame = narrated(restart);

/** For a button that is about to vanish, and would take the keyboard's focus with it. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD_CURSOR)?.focus();
}

export function showLevels(): void {
  const now = attempt.peek();
  openLevels((now && placeOf(now)?.pack) ?? CAMPAIGN);
}

export function resumeLevels(): void {
  withCampaign(() => openLevel(placeToResume()));
}

/** The natural thing to do after a win. */
export function sequel(): { label: string; run(): void } | undefined {
  const now = attempt.value;
  if (!now || outcome.value !== "won") return undefined;
  const place = placeOf(now);
  const next = place && placeAfter(place);
  if (next) return { label: t.next, run: () => openLevel(next) };
  if (place) return { label: t.allLevels, run: showLevels };
  if (now.source.kind !== "generated") {
    return { label: t.playOn, run: resumeLevels };
  }
  const run = (): unknown =>
    openGenerated({ ...recipeOf(choices.peek()), seed: undefined }).catch(complain);
  return { label: t.another, run };
}
