import type { Layout } from "../../draw/layout";
import { circle, type Surface } from "../../draw/surface";
import { phaseAt, type Timeline } from "../../model/timeline";

/** The colour of a cascade's second clear, its third, and so on: hotter each time. */
const HEAT = ["#ffe45c", "#ffb02e", "#ff7a3c", "#ff5a7a", "#d98cff"];
const INK = "#2a1706";

/** Counts a cascade over the blocks that it is clearing, with a ring that grows each round. */
export function drawCascade(
  surface: Surface,
  layout: Layout,
  timeline: Timeline,
  time: number,
): void {
  const phase = phaseAt(timeline, time);
  if (phase?.event.type !== "clear" || phase.round < 2) return;
  const { blocks } = phase.event;
  const mean = (axis: "x" | "y"): number =>
    blocks.reduce((sum, block) => sum + block[axis], 0) / blocks.length;
  const heat = Math.min(HEAT.length - 1, phase.round - 2);
  const fill = HEAT[heat] ?? INK;
  const progress = (time - phase.start) / (phase.end - phase.start);
  const spread = 1 - (1 - progress) ** 3;

  surface.group(layout.centre({ x: mean("x"), y: mean("y") }), () => {
    surface.group({ scale: spread * (1 + heat / 5), opacity: 1 - progress }, () =>
      surface.path(circle(0, 0, 120), { stroke: fill, width: 12 }),
    );
    const badge = {
      y: -30 - 40 * spread,
      scale: Math.min(1, progress * 5) * (1 + heat / 6),
      rotate: -7,
    };
    surface.group({ ...badge, opacity: Math.min(1, 8 * (1 - progress)) }, () => {
      surface.path(circle(0, 0, 44), { fill, stroke: INK, width: 6 });
      surface.text(`×${phase.round}`, 0, 3, { size: 42, fill: INK });
    });
  });
}
