// The coach's marks on the board.

import type { Cell, Move, MoveOutlook } from "mayan-puzzle";
import { targetOf } from "../../board/game";
import { CELL, type Layout } from "../../draw/layout";
import { drawArrow } from "../../draw/marks";
import { circle, roundRect, type Surface } from "../../draw/surface";
import { winners } from "./analysis";

const INK = "#1b1712";
const WHITE = "#ffffff";
const QUICKEST = "#ffd84d";
const SLOWER = "#b9f0d2";

/** Marks each move on the border that it crosses. Shapes, not colours alone, tell the kinds apart. */
export function drawOutlooks(surface: Surface, layout: Layout, outlooks: MoveOutlook[]): void {
  const winning = winners(outlooks);
  const others = outlooks.filter(({ status }) => status !== "winnable");
  // A tall board is drawn small, so its marks take more of a cell.
  const scale = layout.size.rows > 9 ? 1.25 : 1;
  for (const { move, status, needed } of [...others, ...winning]) {
    const to = targetOf(move);
    const border = layout.centre({ x: (move.x + to.x) / 2, y: (move.y + to.y) / 2 });
    surface.group({ ...border, scale }, () => {
      if (status === "lost") drawLost(surface);
      else if (status === "unknown") drawBadge(surface, "?", 17, WHITE);
      else
        drawBadge(surface, String(needed), 25, needed === winning[0]?.needed ? QUICKEST : SLOWER);
    });
  }
}

/** Dims every cell but some, since a ring alone is easy to miss among bright blocks. */
export function drawSpotlight(surface: Surface, layout: Layout, cells: Cell[]): void {
  const { size, left, top } = layout;
  const all = roundRect(left - 2, top - 8, size.width * CELL + 4, size.rows * CELL + 8, 4);
  const holes = cells.map(layout.centre).map(({ x, y }) => roundRect(x - 50, y - 50, 100, 100, 19));
  surface.group({ opacity: 0.45 }, () => surface.path(all + holes.join(""), { fill: "#0e1311" }));
}

/** A red arrow, crossed out, for the move that lost the game. */
export function drawMistake(surface: Surface, layout: Layout, move: Move): void {
  drawSpotlight(surface, layout, [move, targetOf(move)]);
  drawArrow(surface, layout, move, "#ff5a4d");
  const { x, y } = layout.centre(move);
  surface.group({ x: x + (move.dir === "right" ? -30 : 30), y: y - 34 }, () => {
    surface.path(circle(0, 0, 22), { fill: "#c4231a", stroke: WHITE, width: 4 });
    surface.path("M-8-8L8 8M8-8L-8 8", { stroke: WHITE, width: 6 });
  });
}

function drawLost(surface: Surface): void {
  surface.path(circle(0, 0, 14), { fill: INK, stroke: WHITE, width: 2 });
  surface.path("M-5-5L5 5M5-5L-5 5", { stroke: WHITE, width: 3.5 });
}

function drawBadge(surface: Surface, text: string, radius: number, fill: string): void {
  surface.path(circle(0, 0, radius), { fill, stroke: INK, width: 4 });
  surface.text(text, 0, 2, { size: radius * (text.length > 1 ? 1.15 : 1.5), fill: INK });
}
