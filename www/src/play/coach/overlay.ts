import type { Layout } from "../../draw/layout";
import { circle, type Surface } from "../../draw/surface";
import { targetOf } from "../game/attempt";
import { type Verdict, winners } from "./analysis";

const INK = "#1b1712";
const WHITE = "#ffffff";
const QUICKEST = "#ffd84d";
const SLOWER = "#b9f0d2";

/** Marks each move on the border that it crosses. Shapes, not colours alone, tell the kinds apart. */
export function drawVerdicts(surface: Surface, layout: Layout, verdicts: Verdict[]): void {
  const winning = winners(verdicts);
  const others = verdicts.filter(({ status }) => status !== "winnable");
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

function drawLost(surface: Surface): void {
  surface.path(circle(0, 0, 14), { fill: INK, stroke: WHITE, width: 2 });
  surface.path("M-5-5L5 5M5-5L-5 5", { stroke: WHITE, width: 3.5 });
}

function drawBadge(surface: Surface, text: string, radius: number, fill: string): void {
  surface.path(circle(0, 0, radius), { fill, stroke: INK, width: 4 });
  surface.text(text, 0, 2, { size: radius * (text.length > 1 ? 1.15 : 1.5), fill: INK });
}
