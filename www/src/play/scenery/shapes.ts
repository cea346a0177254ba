// What scenes are made of. The ground is at y = 0, the top of the sky at y = -640, and the board
// stands on x = 0. A phone shows about 200 units to each side, and a wide screen up to 800.

import { circle } from "../../draw/surface";

/** One path in its daylight colour. */
export interface Shape {
  d: string;
  colour: string;
  /** Makes it a line of this width, and not an area. */
  width?: number;
  opacity?: number;
  /** It gives light, so night does not darken it. */
  glows?: boolean;
  transform?: string;
}

/** Where a thing stands, and its size. A negative size mirrors it. */
export type Spot = [x: number, y: number, size: number];

/** `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a = 0, b = 0] = [from, to].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const lighter = (colour: string, share = 0.25): string => mix(colour, "#fffbe8", share);
export const darker = (colour: string, share = 0.2): string => mix(colour, "#1c1426", share);

export function area(d: string, colour: string, more?: Partial<Shape>): Shape {
  return { d, colour, ...more };
}

export function line(d: string, colour: string, width: number, more?: Partial<Shape>): Shape {
  return { d, colour, width, ...more };
}

/** A copy of a thing on each spot. */
export function placed(thing: Shape[], ...spots: Spot[]): Shape[] {
  return spots.flatMap(([x, y, size]) =>
    thing.map((shape) => ({
      ...shape,
      transform: `translate(${x} ${y}) scale(${size} ${Math.abs(size)}) ${shape.transform ?? ""}`,
    })),
  );
}

/** Joins the paths made for 0, 1, 2 and so on. */
export function repeated(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join("");
}

/** Small marks strewn between two heights. Steps of irrational size spread them evenly. */
export function strewn(
  count: number,
  [top, bottom]: [number, number],
  path: (x: number, y: number, index: number) => string,
): string {
  return repeated(count, (index) => {
    const x = ((index * 0.7549 + 0.3) % 1) * 1600 - 800;
    const y = top + ((index * 0.5698) % 1) * (bottom - top);
    return path(Math.round(x), Math.round(y), index);
  });
}

/** Land that rolls about a height, with `span` from a hilltop to the next valley. */
export function hills(y: number, rise: number, span: number, shift: number, colour: string): Shape {
  const waves = `t${span} 0`.repeat(Math.ceil(2000 / span));
  return area(`M${-1000 - shift} 0V${y}q${span / 2} ${-2 * rise} ${span} 0${waves}V0z`, colour);
}

/** A line of treetops or clouds, filled down to the ground. */
export function billows(y: number, size: number, colour: string): Shape {
  const tops = repeated(Math.ceil(1800 / size), (index) => {
    const across = size * (0.8 + ((index * 7) % 5) / 8);
    const drop = [-0.3, 0.1, 0.35, -0.15][index % 4] ?? 0;
    return `a${across * 0.56} ${across * 0.5} 0 0 1 ${across} ${drop * size}`;
  });
  return area(`M-860 0V${y}${tops}V0z`, colour);
}

export function dots(count: number, heights: [number, number], radius: number): string {
  return strewn(count, heights, (x, y, index) => circle(x, y, radius * (0.6 + (index % 3) * 0.3)));
}
