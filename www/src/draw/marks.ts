import type { Move } from "mayan-puzzle";
import { CELL, type Layout } from "./layout";
import { circle, roundRect, type Surface } from "./surface";

/** A ring around a cell. */
export interface Mark {
  x: number;
  y: number;
  kind: "fault" | "selected" | "hint" | "cursor";
  /** A `#rrggbb` in place of its kind's. */
  ink?: string;
}

const RING = roundRect(-46, -46, 92, 92, 17);
const ARROW = "M-24-9H2V-23L30 0L2 23V9H-24z";
const POINTER = "M62-13L78 0L62 13z";
const OUTLINE = "#1b1712";
const RING_COLOURS = { fault: "#ff5a4d", selected: "#ffffff", hint: "#ffd84d", cursor: "#6cc4ff" };

/** The turn, in degrees, that makes a shape pointing right point each way. */
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

/** Points to the cells that a selected block can go to. */
export function drawWays(surface: Surface, layout: Layout, moves: Move[]): void {
  for (const move of moves) {
    surface.group({ ...layout.centre(move), rotate: ANGLES[move.dir] }, () => {
      surface.path(POINTER, { stroke: OUTLINE, width: 9 });
      surface.path(POINTER, { fill: "#ffffff", stroke: "#ffffff", width: 2 });
    });
  }
}

/** Light on dark, so that it shows on every tile and in both themes. */
export function drawMark(surface: Surface, layout: Layout, mark: Mark): void {
  const { ink = RING_COLOURS[mark.kind] } = mark;
  surface.group(layout.centre(mark), () => {
    surface.path(RING, { stroke: OUTLINE, width: 11 });
    surface.path(RING, { stroke: ink, width: 6 });
    if (mark.kind === "fault") {
      surface.path(circle(30, -30, 17), { fill: "#c4231a", stroke: "#ffffff", width: 3 });
      surface.path("M30-39v10m0 8v.1", { stroke: "#ffffff", width: 5 });
    }
  });
}

/** Rings the block that moves and points to where it goes. */
export function drawArrow(surface: Surface, layout: Layout, move: Move, ink = "#ffffff"): void {
  drawMark(surface, layout, { x: move.x, y: move.y, kind: "selected", ink });
  surface.group({ ...layout.centre(move), rotate: ANGLES[move.dir] }, () =>
    surface.group({ x: CELL * 0.56 }, () => {
      surface.path(ARROW, { stroke: OUTLINE, width: 10 });
      surface.path(ARROW, { fill: ink, stroke: ink, width: 3 });
    }),
  );
}
