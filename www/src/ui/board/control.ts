import { signal } from "@preact/signals";
import type { Cell, Shared } from "mayan-puzzle";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Look, Mark } from "../../draw/board";
import type { Point } from "../../draw/layout";
import type { Timeline } from "../../model/timeline";
import { doc, fault, shared } from "../../state/document";
import type { Playback } from "../../state/playback";
import { replay } from "../../state/replay";
import { tab } from "../../state/view";

/** What Share shares. */
export interface Subject {
  /** With its moves and step. An invalid draft has none. */
  shared?: Shared;
  timeline: Timeline;
  step: number;
  title?: string;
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
  subject?(): Subject;
  /** One row under the board. */
  Dock?: ComponentType;
  /** A strip beside the board. */
  Aside?: ComponentType;
}

/** Rings the cells that make the page's board invalid. */
export function faultMarks(): Mark[] {
  return (fault.value?.cells ?? []).map((cell) => ({ ...cell, kind: "fault" }));
}

const resting: BoardControl = { playback: replay };

/** What has the main board at present. */
export const activeControl = signal(resting);

/** Takes over the main board for as long as the component is there. */
export function useBoard(control: BoardControl): void {
  useLayoutEffect(() => {
    activeControl.value = control;
    return () => {
      if (activeControl.peek() === control) activeControl.value = resting;
    };
  }, [control]);
}

export function currentSubject(): Subject {
  const own = activeControl.peek().subject?.();
  if (own) return own;
  const timeline = replay.timeline.peek();
  // Only the Solve tab shows the replay's position.
  const step = tab.peek() === "solve" ? replay.step.peek() : 0;
  const linked = shared.peek();
  return {
    shared: linked?.moves ? { ...linked, step } : linked,
    timeline,
    step,
    title: doc.peek().title,
  };
}
