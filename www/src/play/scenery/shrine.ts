// The frame of the board in a game: a small shrine, built of its chapter's stone.

import { CELL, type Layout } from "../../draw/layout";
import { circle, roundRect, type Surface } from "../../draw/surface";
import type { Scene } from "./scene";
import { darker, lighter, mix, repeated } from "./shapes";

/** The room that the shrine takes around the cells. A tall board does without the roof comb. */
export function shrineMargins(rows: number): { side: number; top: number; bottom: number } {
  return { side: 34, top: rows > 5 ? 66 : 132, bottom: 46 };
}

const BAND = 42;
/** The gap between the top row and the roof. */
const HEADROOM = 10;

export function drawShrine(surface: Surface, layout: Layout, scene: Scene, night: boolean): void {
  const { left, top, width, height } = layout;
  const across = width - 2 * left;
  const floor = height - shrineMargins(0).bottom;
  const eaves = top - HEADROOM;
  const tone = (colour: string): string => (night ? mix(colour, scene.nightSky[0], 0.24) : colour);
  const stone = tone(scene.stone.colour);
  const paint = tone(scene.stone.paint);
  const shade = darker(stone, 0.32);

  /** A block of stone, lit from above. */
  const slab = (x: number, y: number, long: number, tall: number): void => {
    surface.path(roundRect(x, y, long, tall, 5), { fill: shade });
    surface.path(roundRect(x, y, long, tall - 4, 5), { fill: lighter(stone, night ? 0.16 : 0.4) });
    surface.path(roundRect(x, y + 3, long, tall - 7, 4), { fill: stone });
  };

  // The inside is dark in both themes, so that every colour of block stands out against it.
  surface.group({ opacity: 0.9 }, () =>
    surface.path(roundRect(left - 8, eaves - 4, across + 16, floor - eaves + 8, 0), {
      fill: mix(scene.stone.colour, "#10121c", night ? 0.86 : 0.72),
    }),
  );
  const rows = Math.round((floor - top) / CELL);
  const sockets = repeated((across / CELL) * rows, (index) =>
    roundRect(
      left + Math.floor(index / rows) * CELL + 6,
      top + (index % rows) * CELL + 6,
      88,
      88,
      15,
    ),
  );
  surface.group({ opacity: 0.06 }, () => surface.path(sockets, { fill: "#ffffff" }));

  const course = (floor - eaves) / rows;
  for (let row = 0; row < rows; row++) {
    for (const x of [10, width - left + 3]) slab(x, eaves + row * course, left - 13, course + 1);
  }
  slab(0, floor + 22, width, 24);
  slab(6, floor, width - 12, 24);
  for (let step = 0; step < 3; step++) {
    slab(width / 2 - 62 - step * 8, floor + 6 + step * 13, 124 + step * 16, 14);
  }

  const roof = eaves - BAND - 14;
  if (roof > 40) {
    const comb = Math.min(across, 330);
    slab((width - comb) / 2, roof - 22, comb, 26);
    slab((width - comb * 0.6) / 2, roof - 44, comb * 0.6, 26);
    for (const x of [40, width - 40]) {
      surface.group({ x, y: roof }, () => drawBrazier(surface, stone, night));
    }
  }
  slab(4, eaves - BAND - 4, width - 8, BAND + 6);
  surface.path(roundRect(14, eaves - BAND + 3, width - 28, BAND - 12, 4), { fill: paint });
  surface.path(`M${left} ${eaves - BAND / 2 - 3}${scene.stone.carving.repeat(across / 50)}`, {
    stroke: lighter(stone, isPale(scene.stone.paint) ? 0 : 0.55),
    width: 3.5,
  });
  slab(0, roof, width, 15);

  const emblem = roof > 40 ? { y: roof - 28, scale: 1 } : { y: roof + 28, scale: 0.75 };
  surface.group({ x: width / 2, ...emblem }, () => {
    surface.path(circle(0, 2, 35), { fill: shade });
    surface.path(circle(0, 0, 32), { fill: paint, stroke: lighter(stone, 0.3), width: 6 });
    surface.group({ x: -21, y: -21, scale: 1.75 }, () =>
      surface.path(scene.emblem, {
        stroke: isPale(scene.stone.paint) ? shade : "#fff8e7",
        width: 2,
      }),
    );
  });
}

/** A bowl on the roof, which is lit at night. */
function drawBrazier(surface: Surface, stone: string, lit: boolean): void {
  if (lit) {
    surface.group({ opacity: 0.16 }, () => surface.path(circle(0, -36, 36), { fill: "#ffc860" }));
    surface.path("M-13-22q-9-18 7-30q0 9 6 9q3-9 1-21q24 23 11 42z", { fill: "#ff9436" });
    surface.path("M-6-22q-4-10 6-19q10 9 6 19z", { fill: "#ffe9a0" });
  }
  surface.path("M-12 2l5-10q-13-3-14-15h42q-1 12-14 15l5 10z", { fill: darker(stone, 0.14) });
  surface.path("M-21-23h42", { stroke: lighter(stone, 0.3), width: 5 });
}

/** Judged by the red and green, which give most of a colour's brightness. */
function isPale(colour: string): boolean {
  return Number.parseInt(colour.slice(1, 3), 16) + Number.parseInt(colour.slice(3, 5), 16) > 280;
}
