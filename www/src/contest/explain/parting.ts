// Where a wrong output's replay is worth looking at.

import type { Move, Verdict } from "mayan-puzzle";
import { sameMove } from "../../model/timeline";

/** How many moves two lists share from their start. */
export function sharedMoves(theirs: Move[], right: Move[]): number {
  const first = theirs.findIndex((move, index) => !sameMove(right[index], move));
  return first < 0 ? theirs.length : first;
}

/** The printed moves that can be played, and then the first that cannot. */
export function shownMoves(legal: Move[], verdict: Verdict | undefined): Move[] {
  return verdict?.code === "illegal-move" ? [...legal, verdict.move] : legal;
}

/** The step to open at: where the lists part or, with no right list, where the wrong one ends. */
export function openingStep(legal: Move[], right: Move[]): number {
  return right.length === 0 ? legal.length : sharedMoves(legal, right);
}
