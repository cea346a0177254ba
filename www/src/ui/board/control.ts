import type { ComponentType } from "preact";
import type { BoardInput } from "../../board/input";

/** A board's input, with what the page adds around the board. */
export interface BoardControl extends BoardInput {
  undo?(): void;
  redo?(): void;
  /** A strip beside the board. */
  Aside?: ComponentType;
}
