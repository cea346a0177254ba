// What becomes of input on the board while the Play tab has it.

import type { Cell, Move } from "mayan-puzzle";
import type { Point } from "../draw/layout";
import { sameCell } from "../model/timeline";
import type { BoardControl } from "../ui/board/control";
import { announce } from "../ui/notices";
import { cellName } from "../ui/text/game";
import { makeMove, redoMove, restartGame, sequel, undoMove } from "./actions";
import { hint, review } from "./coach/advice";
import { analysisOn } from "./coach/analysis";
import { refusalOf, targetOf } from "./game/attempt";
import {
  ARROW_KEYS,
  blockMeant,
  COMMIT_REACH,
  type Pull,
  pullOf,
  tappedMove,
} from "./game/gesture";
import { attempt, playback, position, preview, refusal, selected, snap } from "./game/table";
import { describe, look, straining } from "./look";
import { t } from "./strings";

/** A block that is pulled where it cannot go gives this much of the way. */
const GIVE = 0.12;

/** The block under the finger, where it stands at rest. */
let grabbed: Cell | undefined;

function blockAt(cell: Cell): Cell | undefined {
  return blockMeant(playback.timeline.peek(), attempt.peek()?.at ?? 0, playback.time.peek(), cell);
}

function pull(from: Cell, at: Point): Pull | undefined {
  const by = { x: at.x - from.x, y: at.y - from.y };
  return grabbed && pullOf(grabbed, by, position.peek()?.verticalSwaps ?? false);
}

function select(block: Cell | undefined): void {
  if (block) snap();
  selected.value = block;
  refusal.value = undefined;
  const colour = block && position.peek()?.columns[block.x]?.[block.y];
  if (colour) announce(t.picked(cellName(colour)));
}

function tap(cell: Cell): void {
  const [from, now] = [selected.peek(), position.peek()];
  const move = from && now && tappedMove(from, cell, now);
  if (move) makeMove(move);
  else select(sameCell(from, cell) ? undefined : blockAt(cell));
}

function drag(from: Cell, at: Point): void {
  grabbed ??= blockAt(from);
  const [pulled, now] = [pull(from, at), attempt.peek()];
  if (!pulled || !now) return;
  const { move, reach } = pulled;
  selected.value = undefined;
  if (refusalOf(now, move)) {
    const to = targetOf(move);
    const towards = (start: number, end: number): number => start + (end - start) * reach * GIVE;
    snap();
    straining.value = { from: move, at: { x: towards(move.x, to.x), y: towards(move.y, to.y) } };
  } else {
    straining.value = undefined;
    preview(move, reach);
  }
}

function drop(from: Cell, at: Point | undefined): void {
  grabbed ??= blockAt(from);
  const pulled = at && pull(from, at);
  grabbed = undefined;
  straining.value = undefined;
  if (!pulled || pulled.reach < COMMIT_REACH || !makeMove(pulled.move, pulled.reach)) snap();
}

/** An arrow moves the selected block, or with Shift the one under the cursor, which follows it. */
function key(event: KeyboardEvent, cursor: Cell): boolean | Cell {
  const dir = ARROW_KEYS[event.key];
  const block = selected.peek() ?? (event.shiftKey ? cursor : undefined);
  if (!dir || !block) return false;
  const move: Move = { x: block.x, y: block.y, dir };
  if (!makeMove(move)) return true;
  const to = targetOf(move);
  const height = position.peek()?.columns[to.x]?.length ?? 0;
  return { x: to.x, y: Math.max(0, Math.min(to.y, height - 1)) };
}

const SHORTCUTS: Record<string, (() => unknown) | undefined> = {
  u: undoMove,
  y: redoMove,
  r: restartGame,
  h: () => hint(makeMove),
  w: review,
  a: () => (analysisOn.value = !analysisOn.value),
  n: () => sequel()?.run(),
};

function shortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Escape" && selected.peek()) {
    select(undefined);
    return true;
  }
  const run = event.key.length === 1 ? SHORTCUTS[event.key.toLowerCase()] : undefined;
  run?.();
  return run !== undefined;
}

export const control: BoardControl = {
  playback,
  look,
  describe,
  grabs: (cell) => blockAt(cell) !== undefined,
  drag,
  drop,
  tap,
  key,
  shortcut,
  undo: undoMove,
  redo: redoMove,
};
