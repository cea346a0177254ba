import { isLight, shade } from "./colour";
import { circle, roundRect, type Surface, TILE } from "./surface";

/** A square image for each colour, as a `data:` address; colour 1 is first. A gap keeps the stone. */
export type Tiles = readonly (string | null | undefined)[];

/** How tiles look, where not as usual. */
export interface TileStyle {
  /** Shows each colour's number in a corner. */
  numbers?: boolean | undefined;
  tiles?: Tiles | undefined;
  /** A `#rrggbb` for each colour's stone; colour 1 is first. The glyphs stay. */
  colours?: readonly (string | undefined)[] | undefined;
}

/** A kind of stone and the glyph cut in it, as filled shapes and as lines. */
interface Stone {
  face: string;
  light: string;
  dark: string;
  ink: string;
  /** The lit or shaded lip under the glyph that makes it look cut. */
  lip: string;
  shapes?: string;
  lines?: string;
}

type Glyph = Pick<Stone, "shapes" | "lines">;

/** A deep stone inlaid with shell. */
function inlaid(face: string, light: string, dark: string, glyph: Glyph): Stone {
  return { face, light, dark, ink: "#fff8e7", lip: dark, ...glyph };
}

/** A pale stone with a dark groove. */
function carved(face: string, light: string, dark: string, ink: string, glyph: Glyph): Stone {
  return { face, light, dark, ink, lip: light, ...glyph };
}

const STONES: Stone[] = [
  inlaid("#1d9a6c", "#55c898", "#0c583d", { lines: "M-21 21V-21H21V21H-7V-7H7V7" }),
  carved("#f2bd35", "#ffe187", "#96660b", "#603e04", {
    shapes: circle(0, 0, 12),
    lines: "M0-20v-5M0 20v5M-20 0h-5M20 0h5M14-14l4-4M-14-14l-4-4M14 14l4 4M-14 14l-4 4",
  }),
  inlaid("#cf4036", "#f07c6c", "#761b17", {
    shapes: "M-28 22V11h7V0h7v-11h6v-13H8v13h6V0h7v11h7v11H4V-4h-8v26z",
  }),
  inlaid("#2f6fd0", "#6ea3f0", "#163a78", {
    lines:
      "M-24-16q6-8 12 0t12 0t12 0t12 0M-24 0q6-8 12 0t12 0t12 0t12 0M-24 16q6-8 12 0t12 0t12 0t12 0",
  }),
  inlaid("#8552c4", "#b28ae8", "#452574", {
    shapes: `M2-26A26 26 0 1 0 25 8A21 21 0 0 1 2-26z${circle(17, -12, 5)}`,
  }),
  carved("#f08a3a", "#ffb97c", "#92440f", "#572405", {
    shapes:
      "M1-28C3-15 21-9 21 7a21 20 0 0 1-42 0c0-7 3-12 7-16c1 5 3 7 5 8C-11-12-7-22 1-28z" +
      "M0 4c-4 5-8 7-8 11a8 7 0 0 0 16 0c0-4-5-6-8-11z",
  }),
  carved("#5fd0d6", "#aef0f0", "#1d757e", "#0a454d", { shapes: "M9-28L-20 5h16l-5 23L20-7H4z" }),
  carved("#f29bbd", "#ffcfe0", "#a04569", "#691a3a", {
    shapes: `M-11-11a12 12 0 1 1 22 0a12 12 0 1 1 0 22a12 12 0 1 1-22 0a12 12 0 1 1 0-22z${circle(0, 0, 7)}`,
  }),
  carved("#ece5d3", "#ffffff", "#7f745c", "#453c2a", {
    shapes: `M-29 0Q0-36 29 0Q0 36-29 0z${circle(0, 0, 12.5)}${circle(0, 0, 6.5)}`,
  }),
  inlaid("#5c6478", "#939cb0", "#262a35", {
    shapes: "M0-28L8-8L28 0L8 8L0 28L-8 8L-28 0L-8-8z",
  }),
];

/** How many colours there are; they are numbered from 1. */
export const COLOURS = STONES.length;

const BEVEL = roundRect(-45, -45, 90, 84, 15);
const FACE = roundRect(-45, -41, 90, 80, 15);
/** The light on polished stone. */
const SHEEN = "M-45 14V-26a15 15 0 0 1 15-15H24Q-22-30-45 14z";
const CARTOUCHE = roundRect(-37.5, -35, 75, 68, 11);

function stoneOf(colour: number, { colours }: TileStyle): Stone {
  const stone = STONES[colour - 1];
  if (!stone) throw new RangeError(`there is no colour ${colour}`);
  const face = colours?.[colour - 1];
  if (!face) return stone;
  const glyph = { shapes: stone.shapes, lines: stone.lines };
  const [light, dark] = [shade(face, 0.35), shade(face, -0.45)];
  return isLight(face)
    ? carved(face, light, dark, shade(face, -0.7), glyph)
    : inlaid(face, light, dark, glyph);
}

/** The main colour of a tile, as `#rrggbb`. */
export function tileColour(colour: number, style: TileStyle = {}): string {
  return stoneOf(colour, style).face;
}

/** Draws one tile around the origin. */
export function drawTile(surface: Surface, colour: number, style: TileStyle = {}): void {
  const { numbers, tiles } = style;
  const stone = stoneOf(colour, style);
  surface.path(TILE, { fill: stone.dark });
  surface.path(BEVEL, { fill: stone.light });
  surface.path(FACE, { fill: stone.face });
  surface.group({ opacity: 0.28 }, () => surface.path(SHEEN, { fill: stone.light }));
  surface.group({ opacity: 0.3 }, () => surface.path(CARTOUCHE, { stroke: stone.dark, width: 2 }));

  const [x, y, scale] = numbers ? [-9, -9, 0.76] : [0, -2, 0.94];
  const cut = (depth: number, ink: string): void =>
    surface.group({ x, y: y + depth, scale }, () => {
      if (stone.shapes) surface.path(stone.shapes, { fill: ink });
      if (stone.lines) surface.path(stone.lines, { stroke: ink, width: 7 });
    });
  cut(2.5, stone.lip);
  cut(0, stone.ink);

  const image = tiles?.[colour - 1];
  if (image) surface.image(image);
  if (numbers) {
    surface.path(roundRect(5, 5, 40, 38, 14), { fill: "#1b1e26" });
    surface.text(String(colour), 25, 26, { size: colour > 9 ? 27 : 32, fill: "#ffffff" });
  }
}
