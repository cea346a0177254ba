// The move or the block that a drag, a tap or a key means.

import type { Cell, Dir, Move } from "mayan-puzzle";
import type { Point } from "../draw/layout";
import { spritesAt, type Timeline } from "../model/timeline";

/** A drag as the move that it points to, and how much of a cell it has covered, up to 1. */
export interface Pull {
  move: Move;
  reach: number;
}

/** A block that is let go short of this slides back. It is short enough for a flick. */
export const COMMIT_REACH = 0.3;

export const ARROW_KEYS: Record<string, Dir | undefined> = {
  ArrowRight: "right",
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** Reads a drag of `block` by `by` cells. Where blocks only go sideways, a slant counts as such. */
export function pullOf(block: Cell, by: Point, verticalSwaps: boolean): Pull {
  const [across, up] = [Math.abs(by.x), Math.abs(by.y)];
  const sideways = across >= up || (!verticalSwaps && across >= COMMIT_REACH);
  const horizontal = by.x < 0 ? "left" : "right";
  const vertical = by.y < 0 ? "down" : "up";
  return {
    move: { x: block.x, y: block.y, dir: sideways ? horizontal : vertical },
    reach: Math.min(1, sideways ? across : up),
  };
}

/**
 * The move meant by a tap on `to` while `from` is selected: a neighbour, or any empty cell of the
 * next column, since people tap where the block will land.
 */
export function tappedMove(
  from: Cell,
  to: Cell,
  { columns, verticalSwaps }: { columns: number[][]; verticalSwaps?: boolean },
): Move | undefined {
  const [across, up] = [to.x - from.x, to.y - from.y];
  const next = columns[to.x] ?? [];
  if (Math.abs(across) === 1 && (up === 0 || (!next[to.y] && !next[from.y]))) {
    return { x: from.x, y: from.y, dir: across > 0 ? "right" : "left" };
  }
  if (verticalSwaps && across === 0 && Math.abs(up) === 1) {
    return { x: from.x, y: from.y, dir: up > 0 ? "up" : "down" };
  }
  return undefined;
}

/**
 * The block meant by a touch on a cell, where it stands once `step` moves have come to rest: the
 * one that will be in that cell, or else the one that is passing through it at this time.
 */
export function blockMeant(
  timeline: Timeline,
  step: number,
  time: number,
  cell: Cell,
): Cell | undefined {
  const isThere = ({ x, y }: Point): boolean =>
    Math.round(x) === cell.x && Math.round(y) === cell.y;
  const atRest = timeline.rests[step] ?? [];
  const passing = spritesAt(timeline, time).find(isThere);
  const block = atRest.find(isThere) ?? atRest.find(({ id }) => id === passing?.id);
  return block && { x: block.x, y: block.y };
}
