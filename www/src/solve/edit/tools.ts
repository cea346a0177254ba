// What taps, drags and keys do to the board in the editor.

import { effect, signal, untracked } from "@preact/signals";
import type { Cell } from "mayan-puzzle";
import type { Mark } from "../../draw/board";
import type { Point } from "../../draw/layout";
import { cellsBetween, colourAt, insert, paint, remove, swap, topOf } from "../../model/edits";
import {
  type Cells,
  cellsSize,
  dropTimeline,
  nearestCell,
  sameCell,
  stillTimeline,
} from "../../model/timeline";
import { draft, edit, fault } from "../../state/document";
import { createPlayback } from "../../state/playback";
import { settings } from "../../state/settings";
import type { BoardControl } from "../../ui/board/control";
import { announce, toast } from "../../ui/notices";
import { cellName, placeName } from "../../ui/text/game";
import { faultMarks } from "../marks";
import { t } from "./strings";

export const ERASER = 0;

/** The colour chosen in the palette. */
export const brush = signal(1);

const playback = createPlayback(stillTimeline([[0]]));
/** The block that a first tap has picked up. */
const picked = signal<Cell | undefined>(undefined);
const held = signal<{ from: Cell; at: Point } | undefined>(undefined);
/** The stroke being painted, which is undone as one. */
let stroke: { last: Cell } | undefined;

const cells = (): Cells => draft.value.cells;
const tool = (): string => settings.value.tool;

/** Shows the draft as it changes. Returns the way to stop. */
export function followDraft(): () => void {
  return effect(() => {
    const still = stillTimeline(cells());
    void tool();
    untracked(() => {
      playback.load(still);
      picked.value = undefined;
    });
  });
}

function nearest(at: Point): Cell {
  return nearestCell(at, cellsSize(cells()));
}

function commit(changed: Cells, at: Cell): void {
  edit({ cells: changed });
  announce(t.placed(cellName(colourAt(changed, at)), placeName(at)));
}

/** Applies a colour, or the eraser, in the manner of the present tool. */
function apply(at: Cell, colour: number): void {
  const top = topOf(cells(), at.x);
  if (tool() === "paint" || tool() === "move") {
    commit(paint(cells(), at, colour), at);
  } else if (colour === ERASER) {
    commit(remove(cells(), at), { x: at.x, y: Math.max(0, Math.min(at.y, top - 1)) });
  } else {
    const place = { x: at.x, y: tool() === "drop" ? top : Math.min(at.y, top) };
    const changed = insert(cells(), place, colour);
    if (changed) commit(changed, place);
    else toast(t.columnFull);
    if (changed && place.y === top) {
      playback.load(dropTimeline(changed, place));
      playback.animateTo(1);
    }
  }
}

function pickOrPlace(at: Cell): void {
  const from = picked.value;
  picked.value = from || colourAt(cells(), at) === 0 ? undefined : at;
  if (from) commit(swap(cells(), from, at), at);
  else if (picked.value) announce(`${cellName(colourAt(cells(), at))}, ${t.picked}`);
}

function tap(at: Cell): void {
  if (tool() === "move") pickOrPlace(at);
  else if (tool() === "paint" && colourAt(cells(), at) === brush.value) apply(at, ERASER);
  else apply(at, brush.value);
}

/** The colour that a key stands for. By its place, too, since some layouts shift their digits. */
function colourOfKey({ key, code }: KeyboardEvent): number | undefined {
  if (key === "Delete" || key === "Backspace") return ERASER;
  const digit = /^\d$/.test(key) ? key : key !== "?" && /^Digit(\d)$/.exec(code)?.[1];
  return digit ? Number(digit) || 10 : undefined;
}

export const editTools: BoardControl = {
  playback,
  tap,
  look() {
    const selection: Mark[] = picked.value ? [{ ...picked.value, kind: "selected" }] : [];
    if (!held.value) return { marks: [...faultMarks(), ...selection] };
    return { held: held.value, marks: [{ ...nearest(held.value.at), kind: "cursor" }] };
  },
  describe(cell) {
    if (sameCell(picked.value, cell)) return t.picked;
    return fault.value?.cells?.some((at) => sameCell(at, cell))
      ? t.marked[fault.value.code]
      : undefined;
  },
  grabs: (cell) => colourAt(cells(), cell) > 0,
  sweeps: () => tool() === "paint",
  drag(from, at) {
    if (tool() !== "paint") {
      held.value = { from, at };
      return;
    }
    stroke ??= { last: from };
    const path = cellsBetween(stroke.last, nearest(at));
    stroke.last = nearest(at);
    edit({ cells: path.reduce((grid, cell) => paint(grid, cell, brush.value), cells()) }, stroke);
  },
  drop(from, at) {
    const carried = held.value;
    held.value = undefined;
    stroke = undefined;
    if (!carried || !at) return;
    // A finger that slips a little still means a tap.
    if (sameCell(from, nearest(at))) tap(from);
    else commit(swap(cells(), from, nearest(at)), nearest(at));
  },
  rightClick: (at) => apply(at, ERASER),
  key(event, cursor) {
    const colour = colourOfKey(event);
    if (event.key === "Escape") picked.value = undefined;
    if (colour === undefined) return false;
    if (colour !== ERASER) brush.value = colour;
    apply(cursor, colour);
    return true;
  },
  shortcut(event) {
    const colour = colourOfKey(event);
    if (colour !== undefined) brush.value = colour;
    return colour !== undefined;
  },
};
