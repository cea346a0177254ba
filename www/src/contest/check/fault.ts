// Where in the replay a verdict shows.

import type { CheckReport, Move } from "mayan-puzzle";

export interface Fault {
  /** The moves to play before it shows. */
  step: number;
  /** The move at fault, which comes next. */
  move?: Move | undefined;
  /** Whether the blocks on the board are the fault. */
  leftOver?: boolean;
}

/** Nothing if the output is right, or has no moves to replay. */
export function faultOf({ verdict, moves, legal }: CheckReport): Fault | undefined {
  if (moves.length === 0) return undefined;
  switch (verdict.code) {
    case "accepted":
    case "undecided":
      return undefined;
    case "illegal-move":
    case "not-first":
      return { step: verdict.index, move: moves[verdict.index] };
    default:
      return { step: legal, leftOver: verdict.code === "blocks-left" };
  }
}
