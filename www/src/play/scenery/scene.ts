import type { Shape, Spot } from "./shapes";

/** What the frame of the board is built of. */
export interface Stone {
  colour: string;
  /** The painted band under the roof. */
  paint: string;
  /** One repeat of the carving on that band: a relative path, 50 units long. */
  carving: string;
}

export interface Scene {
  /** From the top to the horizon. */
  sky: [string, string];
  nightSky: [string, string];
  /** The sun, or at night the moon, unless it cannot be seen from here. */
  sun?: Spot;
  ground: string;
  stone: Stone;
  /** The chapter's sign: a stroked path in a box of 24 by 24. */
  emblem: string;
  shapes(): Shape[];
  /** What grows or stands beside the trail on the map. */
  wayside(): Shape[];
}
