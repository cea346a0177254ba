// The real grid that lies unseen over the canvas. All input to the board comes through it.
// It is made of `div`s, since a table that CSS lays out loses its roles in Safari.

import { computed, effect, signal } from "@preact/signals-core";
import type { Cell } from "mayan-puzzle";
import { CELL, type Layout, type Point } from "../draw/layout";
import { blocksAt, nearestCell, type Size, sameCell } from "../model/timeline";
import { create, type Dispose, disposeAll, setAttributes } from "./dom";
import { createGestures } from "./gestures";
import type { BoardInput } from "./input";
import { cellName, type Words } from "./words";

/** Each of these may read signals, and the grid follows them. */
export interface GridSource {
  input(): BoardInput;
  layout(): Layout;
  words(): Words;
  label(): string;
}

/** Where a key takes the cursor. It may be off the board. */
function cursorAfter(key: string, { x, y }: Cell): Cell | undefined {
  const targets: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y + 1 },
    ArrowDown: { x, y: y - 1 },
    Home: { x: -Infinity, y },
    End: { x: Infinity, y },
    PageUp: { x, y: Infinity },
    PageDown: { x, y: -Infinity },
  };
  return targets[key];
}

/** The nearest cell of those that a layout shows. */
function nearestShown({ x, y }: Cell, { size, firstColumn = 0 }: Layout): Cell {
  const near = nearestCell({ x: x - firstColumn, y }, size);
  return { x: near.x + firstColumn, y: near.y };
}

/** Makes `grid` the grid of a board. Cells that a crop leaves out are in it, but have no area. */
export function showGrid(grid: HTMLElement, source: GridSource): Dispose {
  const gestures = createGestures();
  const lastCursor = signal<Cell>({ x: 0, y: 0 });
  const cursor = (): Cell => nearestShown(lastCursor.value, source.layout());
  const blocks = computed(() => {
    const { timeline, target } = source.input().playback;
    return blocksAt(timeline.value, target.value);
  });
  /** The kind of pointer that gave the grid the focus. No cursor shows then, so keys ignore it. */
  let pointer: string | undefined;
  let cells: { cell: Cell; element: HTMLElement }[] = [];

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { size, firstColumn = 0 } = source.layout();
    const box = grid.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * size.width - 0.5 + firstColumn,
      y: ((box.bottom - clientY) / box.height) * size.rows - 0.5,
    };
  }

  function handleKey(event: KeyboardEvent): boolean {
    const input = source.input();
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return false;
    if (pointer && input.shortcut?.(event)) return true;
    pointer = undefined;
    const at = cursor();
    const outcome = input.key?.(event, at) || cursorAfter(event.key, at);
    if (typeof outcome === "object") {
      const to = nearestShown(outcome, source.layout());
      cells.find(({ cell }) => sameCell(cell, to))?.element.focus();
    }
    if (outcome) return true;
    if (!input.tap || (event.key !== "Enter" && event.key !== " ")) return false;
    input.tap(at);
    return true;
  }

  function createCell(cell: Cell): HTMLElement {
    const element = create("div", { role: "gridcell" });
    element.onfocus = () => {
      lastCursor.value = cell;
    };
    element.onpointerdown = (event) => {
      pointer = event.pointerType;
      gestures.down(event, cell, source.input());
    };
    element.onclick = (event) => {
      if (gestures.isTap(event)) source.input().tap?.(cell);
    };
    element.oncontextmenu = (event) => {
      if (!source.input().rightClick) return;
      event.preventDefault();
      if (pointer === "mouse") source.input().rightClick?.(cell);
    };
    cells.push({ cell, element });
    return element;
  }

  /** The cells last as long as the board's size, since they hold the focus and a drag's capture. */
  function buildCells({ width, rows }: Size): void {
    if (grid.children.length === rows && cells.length === width * rows) return;
    const focused = grid.matches(":focus-within");
    cells = [];
    const row = (y: number): HTMLElement[] =>
      Array.from({ length: width }, (_, x) => createCell({ x, y }));
    grid.replaceChildren(
      ...Array.from({ length: rows }, (_, top) =>
        create("div", { role: "row" }, ...row(rows - 1 - top)),
      ),
    );
    if (focused) cells.find(({ cell }) => sameCell(cell, cursor()))?.element.focus();
  }

  function place(): void {
    const { size, left, top, width, height } = source.layout();
    const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(grid.style, {
      left: percent(left, width),
      top: percent(top, height),
      width: percent(size.width * CELL, width),
      height: percent(size.rows * CELL, height),
    });
  }

  function describe(): void {
    const [input, layout, words, at] = [source.input(), source.layout(), source.words(), cursor()];
    const { size } = input.playback.timeline.value;
    buildCells(size);
    const name = input.tap ? "board-grid taps" : "board-grid";
    setAttributes(grid, { role: "grid", class: name, "aria-label": source.label() });
    for (const [top, row] of [...grid.children].entries()) {
      row.classList.toggle("cropped", size.rows - top > layout.size.rows);
    }
    for (const { cell, element } of cells) {
      const colour = blocks.value.find((block) => sameCell(block, cell))?.colour ?? 0;
      const label = [cellName(words, colour), input.describe?.(cell)].filter(Boolean).join(", ");
      setAttributes(element, { tabindex: sameCell(at, cell) ? 0 : -1, "aria-label": label });
      element.classList.toggle("grabs", input.grabs?.(cell) ?? false);
      element.classList.toggle("cropped", nearestShown(cell, layout).x !== cell.x);
    }
  }

  const listening = new AbortController();
  function listen<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
  ): void {
    grid.addEventListener(name, listener, { signal: listening.signal, passive: false });
  }
  listen("keydown", (event) => handleKey(event) && event.preventDefault());
  listen("keyup", (event) => {
    if (event.key === "Tab") pointer = undefined;
  });
  listen("pointermove", (event) => gestures.move(event, pointOf(event)));
  // Chromium would take a quick swipe for a fling, and spend the next tap on stopping that.
  listen("touchmove", (event) => gestures.drags() && event.cancelable && event.preventDefault());
  listen("pointerup", (event) => gestures.up(event, pointOf(event)));
  listen("pointercancel", (event) => gestures.up(event));

  return disposeAll(effect(place), effect(describe), () => listening.abort());
}
