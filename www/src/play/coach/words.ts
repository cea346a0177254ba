import type { Analysis, Cell, Move, Solutions } from "mayan-puzzle";
import { errorText } from "../../ui/text/errors";
import { colourName, describeMove, dirName, placeName } from "../../ui/text/game";
import { type Attempt, positionOf } from "../game/attempt";
import { sentences } from "../strings";
import type { Advice } from "./advice";
import type { Verdict } from "./analysis";
import { t } from "./strings";

export function verdictText({ status, needed = 0 }: Verdict): string {
  if (status === "winnable") return t.needs(needed);
  return status === "lost" ? t.isLost : t.isUnknown;
}

/** The marks around one block, for those who cannot see them. */
export function verdictsAt({ moves }: Analysis, { x, y }: Cell): string {
  return moves
    .filter(({ move }) => move.x === x && move.y === y)
    .map((verdict) => `${dirName(verdict.move.dir)}: ${verdictText(verdict)}`)
    .join("; ");
}

function countText({ finished, capped, length, distinct, count }: Solutions): string {
  if (length === undefined || distinct === 0) return t.unsure;
  const total = t.counted(distinct, length, capped || !finished);
  return sentences(total, count > distinct && finished && t.orders(count.toLocaleString()));
}

export function adviceText(advice: Advice, attempt: Attempt): string {
  const colourOf = ({ x, y }: Move): number => positionOf(attempt).columns[x]?.[y] ?? 0;
  switch (advice.kind) {
    case "thinking":
      return t.thinking;
    case "hint": {
      const [move] = advice.line;
      if (advice.shown === "way") return t.moveThus(describeMove(move, colourOf(move)));
      return t.moveThis(colourName(colourOf(move)), placeName(move));
    }
    case "lost":
      return t.lost;
    case "unsure":
      return t.unsure;
    case "on-track":
      return t.onTrack;
    case "hopeless":
      return t.hopeless(attempt.puzzle.limit);
    case "went-back": {
      const mistake = attempt.line[attempt.at];
      if (!advice.proven || !mistake) return t.wentBackUnsure;
      return t.wentBack(attempt.at + 1, describeMove(mistake, colourOf(mistake)));
    }
    case "count":
      return advice.counting ? t.counting : countText(advice.solutions);
    case "failed":
      return errorText(advice.error);
  }
}
