import type { Move } from "mayan-puzzle";
import { type Sprite, spritesAt, stepAt, type Timeline } from "../model/timeline";
import { drawCoordinates, drawFrame, drawNumerals, type FramePainter } from "./frame";
import { boardLayout, type Crop, type Layout, type Margins, type Point } from "./layout";
import { drawArrow, drawMark, type Mark } from "./marks";
import { type Surface, TILE, TILE_SIDE } from "./surface";
import type { Theme } from "./theme";
import { drawTile, type TileStyle, tileColour } from "./tile";

export type { Mark };

/** How a board is shown, and what is drawn over it. */
export interface Look extends TileStyle {
  theme: Theme;
  /** Replaces the frame, the empty cells and the numerals. Coordinates are drawn over it. */
  frame?: FramePainter | undefined;
  /** The room that `frame` needs. */
  margins?: Margins | undefined;
  /** Shows only this part, which must hold every block. */
  crop?: Crop | undefined;
  /** "next" is the timeline's next move, shown while the board is at rest. */
  arrow?: Move | "next" | undefined;
  marks?: readonly Mark[] | undefined;
  coordinates?: boolean | undefined;
  /** A block in the hand: the one in cell `from` is drawn at `at`, in cells. */
  held?: { from: Point; at: Point } | undefined;
  /** Draws last, on top of everything. */
  overlay?: ((surface: Surface, layout: Layout) => void) | undefined;
}

export function layoutOf({ size }: Timeline, look: Partial<Look> = {}): Layout {
  return boardLayout(look.crop ?? size, look.coordinates, look.margins);
}

/** Draws a timeline at a time, in the units of its layout. The screen and all exports use it. */
export function drawBoard(surface: Surface, timeline: Timeline, time: number, look: Look): void {
  const { theme, held, frame } = look;
  const layout = layoutOf(timeline, look);
  (frame ?? drawFrame)(surface, layout, theme);
  if (look.coordinates) drawCoordinates(surface, layout, theme);
  else if (!frame) drawNumerals(surface, layout, theme);

  const sprites = spritesAt(timeline, time).map((sprite) => {
    const inHand = held?.from.x === sprite.x && held.from.y === sprite.y;
    return inHand ? { ...sprite, x: held.at.x, y: held.at.y, lift: 1 } : sprite;
  });
  for (const sprite of sprites.sort((a, b) => a.lift - b.lift || a.burst - b.burst)) {
    surface.group(layout.centre(sprite), () => drawSprite(surface, sprite, look));
  }

  for (const mark of look.marks ?? []) drawMark(surface, layout, mark);
  const arrow = look.arrow === "next" ? nextMove(timeline, time) : look.arrow;
  if (arrow) drawArrow(surface, layout, arrow);
  look.overlay?.(surface, layout);
}

function nextMove(timeline: Timeline, time: number): Move | undefined {
  const step = stepAt(timeline, time);
  return timeline.stops[step] === time ? timeline.moves[step] : undefined;
}

/** The share of a clear during which its blocks glow, before they shatter. */
const GLOW = 0.4;
const SHARD = "M0-11L9-2L5 9L-7 8L-10-3z";
/** How much of its height a block loses as it lands. */
const SQUASH = 0.14;
const SHARDS = 7;
/** Each round of a cascade throws more shards further, up to this one. */
const LARGEST_ROUND = 4;

function drawSprite(surface: Surface, sprite: Sprite, style: TileStyle): void {
  const glow = Math.min(1, sprite.burst / GLOW);
  const shatter = Math.max(0, (sprite.burst - GLOW) / (1 - GLOW));
  const scale = (1 + 0.1 * sprite.lift + 0.08 * glow) * Math.max(0, 1 - 1.8 * shatter) ** 2;
  if (scale > 0) {
    // A block that lands is pressed flat, with its foot where it was.
    const squash = SQUASH * sprite.squash;
    const place = {
      y: (squash * TILE_SIDE) / 2,
      scale: scale * (1 + squash / 3),
      flatten: 1 - squash,
    };
    surface.group(place, () => {
      if (sprite.lift > 0) {
        const shadow = { y: 8 * sprite.lift, opacity: 0.3 };
        surface.group(shadow, () => surface.path(TILE, { fill: "#000000" }));
      }
      drawTile(surface, sprite.colour, style);
      if (glow > 0) {
        surface.group({ opacity: 0.6 * glow }, () => surface.path(TILE, { fill: "#fffbe8" }));
      }
    });
  }
  if (shatter > 0) drawShards(surface, sprite, tileColour(sprite.colour, style), shatter);
}

/** Shards fly by the block's id and not by chance, so a frame is the same each time it is drawn. */
function drawShards(surface: Surface, { id, round }: Sprite, fill: string, progress: number): void {
  const extra = Math.min(round, LARGEST_ROUND) - 1;
  const shards = SHARDS + 2 * extra;
  const flown = (1 - (1 - progress) ** 3) * (1 + 0.45 * extra);
  for (let shard = 0; shard < shards; shard++) {
    const angle = id * 1.7 + (shard * 2 * Math.PI) / shards;
    const distance = 18 + flown * (32 + 11 * ((shard + id) % 3));
    const place = {
      x: Math.cos(angle) * distance,
      y: Math.sin(angle) * distance + 18 * progress ** 2,
      rotate: shard * 50 + progress * 200,
      scale: 1.5 * (1 - progress),
    };
    surface.group(place, () => surface.path(SHARD, { fill }));
  }
}
