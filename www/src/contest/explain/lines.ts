import { type Move, writeMoves } from "mayan-puzzle";

/** A move as the contest writes it. */
export function moveLine(move: Move): string {
  return writeMoves([move]).trim();
}
