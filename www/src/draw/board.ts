import type { Move } from "mayan-puzzle";
import { type Sprite, spritesAt, stepAt, type Timeline } from "../model/timeline";
import { drawCoordinates, drawFrame, drawNumerals, type FramePainter } from "./frame";
import { boardLayout, type Crop, type Layout, type Point } from "./layout";
import { drawArrow, drawMark, type Mark } from "./marks";
import { type Surface, TILE } from "./surface";
import type { Theme } from "./theme";
import { drawTile, type TileStyle, tileColour } from "./tile";

export type { Mark };

/** How a board is shown, and what is drawn over it. */
export interface Look extends TileStyle {
  theme: Theme;
  /** Replaces the frame, the empty cells and the numerals. Coordinates are drawn over it. */
  frame?: FramePainter | undefined;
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
  return boardLayout(look.crop ?? size, look.coordinates);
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
const SHARDS = 7;

function drawSprite(surface: Surface, sprite: Sprite, style: TileStyle): void {
  const glow = Math.min(1, sprite.burst / GLOW);
  const shatter = Math.max(0, (sprite.burst - GLOW) / (1 - GLOW));
  const scale = (1 + 0.1 * sprite.lift + 0.08 * glow) * Math.max(0, 1 - 1.8 * shatter) ** 2;
  if (scale > 0) {
    surface.group({ scale }, () => {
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
  if (shatter > 0) drawShards(surface, sprite.id, tileColour(sprite.colour, style), shatter);
}

/** Shards fly by the block's id and not by chance, so a frame is the same each time it is drawn. */
function drawShards(surface: Surface, id: number, fill: string, progress: number): void {
  const flown = 1 - (1 - progress) ** 3;
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = id * 1.7 + (shard * 2 * Math.PI) / SHARDS;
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
