// biome-ignore-all lint/a11y/useSemanticElements: a table that CSS lays out loses its roles in Safari
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys of all its cells

import { useSignal } from "@preact/signals";
import type { Cell } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { CELL, type Layout, type Point } from "../../draw/layout";
import { cellsAt, nearestCell, type Size } from "../../model/timeline";
import { cellName } from "../text/game";
import type { BoardControl } from "./control";
import { createGestures } from "./gestures";

interface Props {
  control: BoardControl;
  layout: Layout;
  label: string;
}

function cursorAfter(key: string, { x, y }: Cell, { width, rows }: Size): Cell | undefined {
  const targets: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y + 1 },
    ArrowDown: { x, y: y - 1 },
    Home: { x: 0, y },
    End: { x: width - 1, y },
    PageUp: { x, y: rows - 1 },
    PageDown: { x, y: 0 },
  };
  return targets[key];
}

/** The real grid that lies unseen over the canvas. All input to the board comes through it. */
export function Grid({ control, layout, label }: Props): JSX.Element {
  const { size } = layout;
  const ref = useRef<HTMLDivElement>(null);
  const gestures = useMemo(createGestures, []);
  /** The kind of pointer that gave the grid the focus. No cursor shows then, so keys ignore it. */
  const pointer = useRef<string | undefined>(undefined);
  const lastCursor = useSignal<Cell>({ x: 0, y: 0 });
  const cursor = nearestCell(lastCursor.value, size);
  const cells = cellsAt(control.playback.timeline.value, control.playback.step.value);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = ref.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((clientX - box.left) / box.width) * size.width - 0.5,
      y: ((box.bottom - clientY) / box.height) * size.rows - 0.5,
    };
  }

  function focus(cell: Cell): void {
    const { x, y } = nearestCell(cell, size);
    (ref.current?.children[size.rows - 1 - y]?.children[x] as HTMLElement | undefined)?.focus();
  }

  function handleKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (pointer.current && control.shortcut?.(event)) return true;
    pointer.current = undefined;
    const at = nearestCell(lastCursor.peek(), size);
    const outcome = control.key?.(event, at) || cursorAfter(event.key, at, size);
    if (typeof outcome === "object") focus(outcome);
    if (outcome) return true;
    if (!control.tap || (event.key !== "Enter" && event.key !== " ")) return false;
    control.tap(at);
    return true;
  }

  const renderCell = (cell: Cell): JSX.Element => (
    <div
      key={cell.x}
      role="gridcell"
      class={control.grabs?.(cell) ? "grabs" : undefined}
      tabIndex={cell.x === cursor.x && cell.y === cursor.y ? 0 : -1}
      aria-label={[cellName(cells[cell.x]?.[cell.y] ?? 0), control.describe?.(cell)]
        .filter(Boolean)
        .join(", ")}
      onFocus={() => {
        lastCursor.value = cell;
      }}
      onPointerDown={(event) => {
        pointer.current = event.pointerType;
        gestures.down(event, cell, control);
      }}
      onClick={(event) => gestures.isTap(event) && control.tap?.(cell)}
      onContextMenu={(event) => {
        if (!control.rightClick) return;
        event.preventDefault();
        if (pointer.current === "mouse") control.rightClick(cell);
      }}
    />
  );

  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div
      ref={ref}
      role="grid"
      class={control.tap ? "board-grid taps" : "board-grid"}
      aria-label={label}
      style={{
        left: percent(layout.left, layout.width),
        top: percent(layout.top, layout.height),
        width: percent(size.width * CELL, layout.width),
        height: percent(size.rows * CELL, layout.height),
      }}
      onKeyDown={(event) => handleKey(event) && event.preventDefault()}
      onKeyUp={(event) => {
        if (event.key === "Tab") pointer.current = undefined;
      }}
      onPointerMove={(event) => gestures.move(event, pointOf(event))}
      // Chromium would take a quick swipe for a fling, and spend the next tap on stopping that.
      onTouchMove={(event) => gestures.drags() && event.cancelable && event.preventDefault()}
      onPointerUp={(event) => gestures.up(event, pointOf(event))}
      onPointerCancel={(event) => gestures.up(event)}
    >
      {Array.from({ length: size.rows }, (_, row) => size.rows - 1 - row).map((y) => (
        <div key={y} role="row">
          {Array.from({ length: size.width }, (_, x) => renderCell({ x, y }))}
        </div>
      ))}
    </div>
  );
}
