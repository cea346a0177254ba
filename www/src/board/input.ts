import type { Cell } from "mayan-puzzle";
import type { Look } from "../draw/board";
import type { Point } from "../draw/layout";
import type { Playback } from "./playback";

/** What a board shows, and what becomes of input on it. */
export interface BoardInput {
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
  /** More words for a cell's spoken name. */
  describe?(cell: Cell): string | undefined;
}
