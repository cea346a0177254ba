/** The typeface of all text on a surface, which is always bold. */
export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';

/** Flat `#rrggbb` colours. Strokes have round caps and joins; fills use the even-odd rule. */
export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
}

export interface Font {
  size: number;
  fill: string;
  /** The middle, unless given. */
  align?: "start" | "middle" | "end";
}

/** Applied in this order: move, rotate (in degrees), scale. */
export interface Place {
  x?: number;
  y?: number;
  rotate?: number;
  scale?: number;
  /** Scales the height alone. */
  flatten?: number;
  opacity?: number;
}

/** All that the renderer asks of a canvas or an SVG file. */
export interface Surface {
  /** `d` is SVG path data. */
  path(d: string, paint: Paint): void;
  /** One line, centred vertically on `y`. */
  text(text: string, x: number, y: number, font: Font): void;
  /** Stretches the image in a `data:` address over a tile around the origin. */
  image(url: string): void;
  group(place: Place, draw: () => void): void;
}

/** A picture that is not yet in any file format. Its units are the renderer's. */
export interface Figure {
  width: number;
  height: number;
  /** What it shows, for those who cannot see it. */
  title: string;
  draw(surface: Surface): void;
}

/** The path of a rectangle with round corners. */
export function roundRect(x: number, y: number, width: number, height: number, r: number): string {
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return (
    `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}` +
    `h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`
  );
}

/** The side of a tile, and its outline around the origin. */
export const TILE_SIDE = 95;
export const TILE = roundRect(-TILE_SIDE / 2, -TILE_SIDE / 2, TILE_SIDE, TILE_SIDE, 17);

/** The path of a circle. */
export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}
