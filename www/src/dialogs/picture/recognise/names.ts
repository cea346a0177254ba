/** Gives each kind of block the colour of ours that is most like it, so that red stays red. */
import { clamp, range, sum } from "./maths";
import { toYcc } from "./raster";
import type { Rgb } from "./types";

/**
 * The hues, in degrees, at which orange, yellow, green, cyan, blue, purple, pink and red begin.
 * Names are uneven in width: olive is nearer to gold than to jade in degrees, and yet it is green.
 */
const NAMES_BEGIN = [14, 37, 60, 165, 200, 255, 305, 345];
/** A tint with this much colour has a hue in full. */
const COLOURFUL = 28;

/** For each tint (brightness, blueness, redness), a different colour from 1 up. */
export function nameColours(tints: readonly number[][], palette: readonly Rgb[]): number[] {
  const ours = palette.map((rgb) => placeOf(toYcc(...rgb)));
  const costs = tints
    .map(placeOf)
    .map((place) => ours.map((other) => sum(place.map((value, i) => (value - other[i]) ** 2))));
  // Colours are dealt in any order, then swapped for as long as that brings them nearer.
  const dealt = range(0, palette.length);
  const cost = (kind: number, colour: number): number => Math.sqrt(costs[kind]?.[colour] ?? 0);
  for (let improved = true; improved; ) {
    improved = false;
    for (const a of range(0, tints.length)) {
      for (const b of range(a + 1, palette.length)) {
        const gain = cost(a, dealt[a]) + cost(b, dealt[b]) - cost(a, dealt[b]) - cost(b, dealt[a]);
        if (gain < 1e-9) continue;
        [dealt[a], dealt[b]] = [dealt[b], dealt[a]];
        improved = true;
      }
    }
  }
  return tints.map((_, kind) => dealt[kind] + 1);
}

/** A point on a wheel that gives each colour's name an equal share, with greys at its hub. */
function placeOf([luma, blueness, redness]: readonly number[]): number[] {
  const [red, blue] = [redness / 0.9, blueness / 0.7];
  const green = -(0.299 * red + 0.114 * blue) / 0.587;
  const degrees =
    (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const hue = degrees < NAMES_BEGIN[0] ? degrees + 360 : degrees;
  const name = NAMES_BEGIN.findLastIndex((begins) => begins <= hue);
  const ends = NAMES_BEGIN[name + 1] ?? NAMES_BEGIN[0] + 360;
  // A hue counts as half way to the middle of its name, which keeps namesakes together.
  const within = 0.25 + (0.5 * (hue - NAMES_BEGIN[name])) / (ends - NAMES_BEGIN[name]);
  const angle = (2 * Math.PI * (name + within)) / NAMES_BEGIN.length;
  const radius = clamp(Math.hypot(blueness, redness) / COLOURFUL, 0, 1) ** 2;
  return [radius * Math.cos(angle), radius * Math.sin(angle), luma / 300];
}
