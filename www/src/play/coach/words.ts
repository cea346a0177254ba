import type { Analysis, Cell, Move, MoveOutlook, Solutions } from "mayan-puzzle";
import { errorText } from "../../ui/text/errors";
import { colourName, describeMove, dirName, placeName } from "../../ui/text/game";
import { sentences } from "../../ui/text/language";
import { type Playthrough, positionOf } from "../game/playthrough";
import type { Advice } from "./advice";
import { distinctMoves, type Findings, winners } from "./analysis";
import { t } from "./strings";

export function outlookText({ status, needed = 0 }: MoveOutlook): string {
  if (status === "winnable") return t.needs(needed);
  return status === "lost" ? t.isLost : t.isUnknown;
}

/** The marks around one block, for those who cannot see them. */
export function outlooksAt({ moves }: Analysis, { x, y }: Cell): string {
  return moves
    .filter(({ move }) => move.x === x && move.y === y)
    .map((outlook) => `${dirName(outlook.move.dir)}: ${outlookText(outlook)}`)
    .join("; ");
}

export function findingsText({ found, ended, error }: Findings): string {
  if (!found) return error ? errorText(error) : t.analysing;
  const moves = distinctMoves(found);
  const wins = winners(moves).length;
  const losses = moves.filter(({ status }) => status === "lost").length;
  const bounds = moves.flatMap(({ lowerBound }) => lowerBound ?? []);
  const least = Math.min(...bounds);
  return sentences(
    t.tally(wins, losses, moves.length - wins - losses),
    bounds.length > 0 && least > 1 && t.unknownNeed(least),
    ended ? wins > 0 && t.legend : t.analysing,
  );
}

function countText({ finished, capped, length, distinct, count }: Solutions): string {
  if (length === undefined || distinct === 0) return t.unsure;
  const total = t.counted(distinct, length, capped || !finished);
  return sentences(total, count > distinct && finished && t.orders(count.toLocaleString()));
}

function colourOf(game: Playthrough, { x, y }: Move): number {
  return positionOf(game).columns[x]?.[y] ?? 0;
}

/** It points at the board, and gives no coordinates. */
export function adviceText(advice: Advice, game: Playthrough): string {
  switch (advice.kind) {
    case "thinking":
      return t.thinking;
    case "hint": {
      const [move] = advice.line;
      const block = colourName(colourOf(game, move));
      return advice.shown === "way" ? t.moveThus(block, dirName(move.dir)) : t.moveThis(block);
    }
    case "lost":
      return t.lost;
    case "unsure":
      return t.unsure;
    case "on-track":
      return t.onTrack;
    case "hopeless":
      return t.hopeless(game.puzzle.limit);
    case "went-back":
      return advice.mistake ? t.wentBack(game.at + 1) : t.wentBackUnsure;
    case "count":
      return advice.counting ? t.counting : countText(advice.solutions);
    case "failed":
      return errorText(advice.error);
  }
}

/** What the advice marks on the board, for those who cannot see it. */
export function markedText(advice: Advice, game: Playthrough): string | undefined {
  if (advice.kind === "hint") return placeName(advice.line[0]);
  const mistake = advice.kind === "went-back" ? advice.mistake : undefined;
  return mistake && describeMove(mistake, colourOf(game, mistake));
}
