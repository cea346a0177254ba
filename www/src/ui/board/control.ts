import type { Shared } from "mayan-puzzle";
import type { ComponentType } from "preact";
import type { BoardInput } from "../../board/input";
import type { TileStyle } from "../../draw/tile";
import type { Timeline } from "../../model/timeline";

/** What Share shares. */
export interface Subject extends Pick<TileStyle, "tiles" | "colours"> {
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

/** A board's input, with what the page adds around the board. */
export interface BoardControl extends BoardInput {
  undo?(): void;
  redo?(): void;
  /** A strip beside the board. */
  Aside?: ComponentType;
}
