// The one board view: a canvas, with the grid over it.

import { computed, effect } from "@preact/signals-core";
import { drawBoard, type Look, layoutOf, type Mark } from "../draw/board";
import type { Layout } from "../draw/layout";
import { phaseAt } from "../model/timeline";
import { create, type Dispose, disposeAll } from "./dom";
import { type GridSource, showGrid } from "./grid";
import { showPicture } from "./picture";
import type { Playback } from "./playback";

/** Each of these may read signals, and the view follows them. */
export interface BoardSource extends Omit<GridSource, "layout"> {
  /** The look, before the input's own is laid over it. */
  look(): Look;
  /** While this is false, nothing is drawn. */
  inView?(): boolean;
}

/** Rings the blocks that clear next, in a replay that has stopped just before they do. */
function aboutToClear({ timeline, time, target }: Playback): Mark[] {
  const phase = phaseAt(timeline.value, time.value);
  if (phase?.event.type !== "clear" || phase.start !== time.value) return [];
  if (target.value !== time.value) return [];
  return phase.event.blocks.map(({ x, y }) => ({ x, y, kind: "hint" }));
}

/** Fills `board`, an element of the class "board", whose width is up to the CSS. */
export function showBoard(board: HTMLElement, source: BoardSource): Dispose {
  const canvas = create("canvas", { class: "board-canvas", "aria-hidden": "true" });
  const grid = create("div");
  board.replaceChildren(canvas, grid);

  const look = computed(() => ({ ...source.look(), ...source.input().look?.() }));
  // A look may change on every frame, and the grid must not be laid out again for each.
  let last: Layout | undefined;
  const layout = computed(() => {
    const next = layoutOf(source.input().playback.timeline.value, look.value);
    if (!last || JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });

  return disposeAll(
    effect(() => {
      board.style.setProperty("--across", String(layout.value.width));
      board.style.setProperty("--down", String(layout.value.height));
    }),
    effect(() => void board.toggleAttribute("data-own-frame", look.value.frame !== undefined)),
    showGrid(grid, { ...source, layout: () => layout.value }),
    showPicture(canvas, () => {
      if (source.inView?.() === false) return undefined;
      const { playback } = source.input();
      const marks = [...(look.value.marks ?? []), ...aboutToClear(playback)];
      const { timeline, time } = playback;
      return {
        ...layout.value,
        draw: (surface) => drawBoard(surface, timeline.value, time.value, { ...look.value, marks }),
      };
    }),
  );
}
