// Moving blocks by hand: by a drag, by a tap and a second tap, or by keys.

import { batch, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Cell, Dir, Move } from "mayan-puzzle";
import type { Look } from "../draw/board";
import type { Point } from "../draw/layout";
import { drawWays } from "../draw/marks";
import { sameCell } from "../model/timeline";
import {
  columnsOf,
  type GameInProgress,
  holdLastMove,
  refusalOf,
  showPosition,
  targetOf,
} from "./game";
import type { BoardInput } from "./input";
import { ARROW_KEYS, blockMeant, COMMIT_REACH, type Pull, pullOf, tappedMove } from "./intent";
import type { Playback } from "./playback";
import type { Refusal } from "./words";

/** Whoever keeps the game. */
export interface MoverHost {
  playback: Playback;
  game(): GameInProgress | undefined;
  /** Adds a move that is allowed to the game, and passes the game and `reach` to `showLastMove`. */
  onMove(move: Move, reach: number): void;
  onRefused(why: Refusal, move: Move): void;
  /** A block of this colour was selected, or none is any more. */
  onSelect?(colour: number | undefined): void;
}

export interface Mover {
  /** The block that the next tap or arrow key moves. */
  selected: ReadonlySignal<Cell | undefined>;
  /** To be spread into the board's input. */
  input: Required<Pick<BoardInput, "grabs" | "drag" | "drop" | "tap" | "key">>;
  /** The block in the hand, with its ring and pointers to where it can go. */
  look(): Pick<Look, "held" | "marks" | "overlay">;
  /** Plays a move as if by hand, and says whether it was allowed. */
  play(move: Move): boolean;
  /** Lets go of the block. Call it when the game changes by other means, such as Undo. */
  release(): void;
}

/** A block that is pulled where it cannot go gives this much of the way. */
const GIVE = 0.12;
const DIRS: Dir[] = ["right", "left", "up", "down"];

export function createMover(host: MoverHost): Mover {
  const { playback } = host;
  const selected = signal<Cell | undefined>(undefined);
  const straining = signal<Look["held"]>(undefined);
  /** The block under the finger, where it stands at rest. */
  let grabbed: Cell | undefined;

  function blockAt(cell: Cell): Cell | undefined {
    const game = host.game();
    return game && blockMeant(playback.timeline.peek(), game.at, playback.time.peek(), cell);
  }

  function snap(): void {
    const game = host.game();
    if (game) showPosition(playback, game);
  }

  function release(): void {
    grabbed = undefined;
    batch(() => {
      selected.value = undefined;
      straining.value = undefined;
    });
  }

  function play({ x, y, dir }: Move, reach = 0): boolean {
    const [game, move] = [host.game(), { x, y, dir }];
    if (!game) return false;
    const why = refusalOf(game, move);
    batch(() => {
      if (why) return host.onRefused(why, move);
      release();
      host.onMove(move, reach);
    });
    return !why;
  }

  function select(block: Cell | undefined): void {
    const game = host.game();
    if (block) snap();
    selected.value = block;
    host.onSelect?.(block && game && columnsOf(game)[block.x]?.[block.y]);
  }

  function pull(from: Cell, at: Point): Pull | undefined {
    grabbed ??= blockAt(from);
    const by = { x: at.x - from.x, y: at.y - from.y };
    return grabbed && pullOf(grabbed, by, host.game()?.puzzle.verticalSwaps ?? false);
  }

  function drag(from: Cell, at: Point): void {
    const [pulled, game] = [pull(from, at), host.game()];
    if (!pulled || !game) return;
    const { move, reach } = pulled;
    selected.value = undefined;
    if (refusalOf(game, move)) {
      const to = targetOf(move);
      const give = (start: number, end: number): number => start + (end - start) * reach * GIVE;
      snap();
      straining.value = { from: move, at: { x: give(move.x, to.x), y: give(move.y, to.y) } };
    } else {
      const line = [...game.line.slice(0, game.at), move];
      straining.value = undefined;
      holdLastMove(playback, { puzzle: game.puzzle, line, at: line.length }, reach);
    }
  }

  function drop(from: Cell, at: Point | undefined): void {
    const pulled = at && pull(from, at);
    release();
    if (!pulled || pulled.reach < COMMIT_REACH || !play(pulled.move, pulled.reach)) snap();
  }

  function tap(cell: Cell): void {
    const [from, game] = [selected.peek(), host.game()];
    const move =
      from && game && tappedMove(from, cell, { ...game.puzzle, columns: columnsOf(game) });
    if (move) play(move);
    else select(sameCell(from, cell) ? undefined : blockAt(cell));
  }

  /** An arrow moves the selected block, or with Shift the one under the cursor, which follows it. */
  function key(event: KeyboardEvent, cursor: Cell): boolean | Cell {
    if (event.key === "Escape" && selected.peek()) {
      select(undefined);
      return true;
    }
    const dir = ARROW_KEYS[event.key];
    const block = selected.peek() ?? (event.shiftKey ? cursor : undefined);
    if (!dir || !block) return false;
    const move = { ...block, dir };
    const game = play(move) && host.game();
    if (!game) return true;
    const to = targetOf(move);
    const height = columnsOf(game)[to.x]?.length ?? 0;
    return { x: to.x, y: Math.max(0, Math.min(to.y, height - 1)) };
  }

  function look(): ReturnType<Mover["look"]> {
    const [block, game] = [selected.value, host.game()];
    if (straining.value) return { held: straining.value };
    if (!block || !game) return {};
    const ways = DIRS.map((dir) => ({ ...block, dir })).filter((move) => !refusalOf(game, move));
    return {
      held: { from: block, at: block },
      marks: [{ ...block, kind: "selected" }],
      overlay: (surface, layout) => drawWays(surface, layout, ways),
    };
  }

  return {
    selected,
    input: { grabs: (cell) => blockAt(cell) !== undefined, drag, drop, tap, key },
    look,
    play: (move) => play(move),
    release,
  };
}
