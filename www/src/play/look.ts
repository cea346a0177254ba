// What the game adds to the board: to its picture, and to its cells' spoken names.

import { signal } from "@preact/signals";
import { type Cell, legalMoves, type Move } from "mayan-puzzle";
import type { Look, Mark } from "../draw/board";
import { CELL, type Layout } from "../draw/layout";
import { ANGLES } from "../draw/marks";
import { roundRect, type Surface } from "../draw/surface";
import { sameCell } from "../model/timeline";
import { advice } from "./coach/advice";
import { analysis, distinctVerdicts } from "./coach/analysis";
import { drawVerdicts } from "./coach/overlay";
import { t as coach } from "./coach/strings";
import { verdictsAt } from "./coach/words";
import { atRest, attempt, outcome, position, selected } from "./game/table";
import { cheer, drawWin, winShown } from "./game/win";
import { t } from "./strings";

/** A block that is being pulled where it cannot go. */
export const straining = signal<Look["held"]>(undefined);

const POINTER = "M62-13L78 0L62 13z";

function hinted(): { move: Move; shown: "block" | "way" } | undefined {
  const given = advice.value;
  return given?.kind === "hint" ? { move: given.line[0], shown: given.shown } : undefined;
}

/** Dims every block but one, since a ring alone is easy to miss among bright tiles. */
function drawSpotlight(surface: Surface, layout: Layout, cell: Cell): void {
  const { size, left, top } = layout;
  const { x, y } = layout.centre(cell);
  const well = roundRect(left - 5, top - 6, size.width * CELL + 10, size.rows * CELL + 10, 20);
  const hole = roundRect(x - 51, y - 51, 102, 102, 21);
  surface.group({ opacity: 0.42 }, () => surface.path(well + hole, { fill: "#0e1311" }));
}

/** Points to the cells that a selected block can go to. */
function drawWays(surface: Surface, layout: Layout, moves: Move[]): void {
  for (const move of moves) {
    surface.group({ ...layout.centre(move), rotate: ANGLES[move.dir] }, () => {
      surface.path(POINTER, { stroke: "#1b1712", width: 9 });
      surface.path(POINTER, { fill: "#ffffff", stroke: "#ffffff", width: 2 });
    });
  }
}

function overlay(): Look["overlay"] {
  if (winShown.value) {
    const [progress, unaided] = [cheer.value, !attempt.value?.aided];
    return (surface, layout) => drawWin(surface, layout, progress, unaided);
  }
  const [tip, block, now] = [hinted(), selected.value, position.value];
  const verdicts = analysis.value && distinctVerdicts(analysis.value);
  const legal = block && now && outcome.value === "open" ? legalMoves(now) : [];
  const ways = legal.filter((move) => sameCell(block, move));
  // Each of these marks the borders between cells, so only the most telling is drawn.
  if (tip?.shown === "way") return undefined;
  if (verdicts) return (surface, layout) => drawVerdicts(surface, layout, verdicts);
  if (block) return (surface, layout) => drawWays(surface, layout, ways);
  return tip && ((surface, layout) => drawSpotlight(surface, layout, tip.move));
}

export function look(): Partial<Look> {
  if (!atRest.value || straining.value) return { held: straining.value };
  const [tip, block] = [hinted(), selected.value];
  const marks: Mark[] = [];
  if (tip) marks.push({ x: tip.move.x, y: tip.move.y, kind: "hint" });
  if (block) marks.push({ ...block, kind: "selected" });
  return {
    marks,
    arrow: tip?.shown === "way" ? tip.move : undefined,
    held: block && { from: block, at: block },
    overlay: overlay(),
  };
}

export function describe(cell: Cell): string | undefined {
  const words = [
    sameCell(selected.value, cell) && t.selected,
    sameCell(hinted()?.move, cell) && coach.hinted,
    analysis.value && verdictsAt(analysis.value, cell),
  ];
  return words.filter(Boolean).join(", ") || undefined;
}
