import type { Cell, Shared } from "mayan-puzzle";
import type { ComponentType } from "preact";
import type { Look } from "../../draw/board";
import type { Point } from "../../draw/layout";
import type { Timeline } from "../../model/timeline";
import type { Playback } from "../../state/playback";

/** What Share shares. */
export interface Subject {
  /** With its moves and step. An invalid draft has none. */
  shared?: Shared;
  timeline: Timeline;
  step: number;
  title?: string;
  /** Whether the replay is playing, so that nobody chose its step. */
  running?: boolean;
  /** In a game: the link that sets someone else the same puzzle. */
  challenge?: string;
}

/** What a board shows, and what becomes of input on it. */
export interface BoardControl {
  playback: Playback;
  /** The board is drawn again when a signal that this reads changes. */
  look?(): Partial<Look>;
  /** Whether a gesture from a cell is a drag. Elsewhere, a finger scrolls the page. */
  grabs?(cell: Cell): boolean;
  /** Whether a drag may start anywhere, as long as it does not scroll the page. */
  sweeps?(): boolean;
  drag?(from: Cell, at: Point): void;
  /** Ends a drag. Without `at`, it was cancelled. */
  drop?(from: Cell, at: Point | undefined): void;
  /** A click, a touch, Enter or Space. */
  tap?(cell: Cell): void;
  rightClick?(cell: Cell): void;
  /** A key on the grid. True means handled; a cell means handled, and the cursor goes there. */
  key?(event: KeyboardEvent, cursor: Cell): boolean | Cell;
  /** A key anywhere outside fields and dialogs. True means handled. */
  shortcut?(event: KeyboardEvent): boolean;
  undo?(): void;
  redo?(): void;
  /** More words for a cell's spoken name. */
  describe?(cell: Cell): string | undefined;
  /** A strip beside the board. */
  Aside?: ComponentType;
}
