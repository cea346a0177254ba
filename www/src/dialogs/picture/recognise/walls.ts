/** Finds the board around a stack: by its empty slots, by its walls, or by the screen's edges. */
import type { Screen } from "./margins";
import { mean, range, sum } from "./maths";
import type { Scene } from "./scene";
import { gridOf } from "./slots";
import { MAYAN, MOVE_THE_BOX, PANEL_DE_PON, type Size } from "./types";
import { SIDE, STRETCH } from "./view";

export interface Placement extends Size {
  /** The board's first column, counted from the stack's. */
  readonly left: number;
  readonly wallsSeen: boolean;
}

interface Candidate extends Size {
  readonly left: number;
  /** From 0 to 1, how well its bounds show. */
  readonly score: number;
}

const SIZES = [MOVE_THE_BOX, PANEL_DE_PON, MAYAN];
/** The faintest edge that counts in full as a wall. */
const FAINTEST_WALL = 10;
/** The score that is needed to be sure of a board, and the lead over the next. */
const SURE = { score: 0.7, lead: 0.12 };

/** With a `size`, the board is known to be of that size. */
export function placementOf(scene: Scene, screen: Screen, size?: Size): Placement {
  const grid = gridOf(scene);
  if (grid && (size ? grid.width === size.width : isGame(grid))) {
    return { ...grid, rows: (size ?? grid).rows, wallsSeen: true };
  }
  const all = (size ? [size] : SIZES).flatMap((size) => candidatesOf(scene, screen, size));
  const [{ score, ...first }, second] = innermost(all).sort((a, b) => b.score - a.score);
  const isSure = score >= SURE.score && score - (second?.score ?? 0) >= SURE.lead;
  if (!grid || size) return { ...first, wallsSeen: isSure };
  // Slots of no game's size are a board of its own, unless walls show a game's around all the blocks.
  const tallest = Math.max(...range(0, scene.span).map(scene.height));
  if (score < SURE.score || tallest > first.rows) return { ...grid, wallsSeen: false };
  const agree = first.width === grid.width && first.left === grid.left;
  const isCut = grid.rows < first.rows && scene.seen({ x: grid.left, y: grid.rows }) < 0.9;
  return { ...first, wallsSeen: isSure && agree && isCut };
}

/** Marks down a board that holds another with clear walls: it has taken a thick frame for a column. */
function innermost(candidates: readonly Candidate[]): Candidate[] {
  const holds = (a: Candidate, b: Candidate): boolean =>
    a.width > b.width &&
    a.rows <= b.rows &&
    a.left <= b.left &&
    a.left + a.width >= b.left + b.width;
  return candidates.map((outer) =>
    candidates.some((inner) => inner.score > 0.9 && holds(outer, inner))
      ? { ...outer, score: outer.score / 2 }
      : outer,
  );
}

function isGame({ width, rows }: Size): boolean {
  return SIZES.some((size) => size.width === width && size.rows === rows);
}

/** Every place for a board of a size that holds the stack, or as much of it as it can. */
function candidatesOf(scene: Scene, screen: Screen, size: Size): Candidate[] {
  const { span, height } = scene;
  const blocks = sum(range(0, span).map(height));
  const used = range(0, span).filter((x) => height(x) > 0);
  // The first column of the board when the stack is against its left wall, and against its right.
  const [flushLeft, flushRight] = [used[0] ?? 0, (used.at(-1) ?? 0) + 1 - size.width];
  return range(Math.min(flushLeft, flushRight), Math.max(flushLeft, flushRight) + 1).map((left) => {
    const held = sum(range(left, left + size.width).map((x) => Math.min(height(x), size.rows)));
    const shown = Math.max(
      walled(scene, left, size),
      spanning(scene, left, size),
      filling(scene, screen, left, size),
    );
    // With nothing to go by, it is Move the Box, with the blocks and the board in the middle.
    const { picture } = scene.view;
    const middle = scene.square({ x: left, y: 0 }).x + (size.width * SIDE) / 2;
    const offCentre = Math.abs(middle - (picture.left + picture.right) / 2) / SIDE;
    const guess =
      (size.width === MOVE_THE_BOX.width ? 0.55 : 0.3) -
      Math.min(offCentre, 2) / 20 -
      Math.abs(2 * left - flushLeft - flushRight) / 100;
    return { ...size, left, score: Math.max(shown, guess) * (held / blocks) ** 1.5 };
  });
}

/** How well the picture's own edges stand for the walls. */
function spanning(scene: Scene, left: number, size: Size): number {
  const { picture } = scene.view;
  const { x, y } = scene.square({ x: left, y: 0 });
  const margins = [x - picture.left, picture.right - x - size.width * SIDE].map(
    (margin) => margin / SIDE,
  );
  const off = Math.max(...margins.map(Math.abs));
  // A picture of Move the Box may have lost a little on each side, and still shows all columns.
  if (size.width === MOVE_THE_BOX.width) {
    if (off < 0.1) return 0.9;
    return margins.every((margin) => margin > -0.7 && margin < 0.15) ? 0.8 : 0;
  }
  const headroom = (y + SIDE - picture.top) / SIDE - size.rows;
  const footroom = (picture.bottom - y - SIDE) / SIDE;
  if (off > 0.15) return 0;
  return Math.abs(headroom) < 0.3 && footroom < 0.3 ? 0.85 : 0.58;
}

/** How well Move the Box's columns fill a screen that lies between margins. */
function filling(scene: Scene, screen: Screen, left: number, size: Size): number {
  const frame = scene.frame(left, size);
  const off = Math.max(Math.abs(frame.left - screen.left), Math.abs(frame.right - screen.right));
  return size.width === MOVE_THE_BOX.width && off < 0.12 * scene.view.across ? 0.9 : 0;
}

/** How well two walls show, up to the board's height. */
function walled(scene: Scene, left: number, size: Size): number {
  const walls = Math.min(wall(scene, left, -1, size), wall(scene, left + size.width - 1, 1, size));
  // Move the Box draws no walls. Two lines may be a video's margins, but are never enough to be sure.
  if (size.width === MOVE_THE_BOX.width) return walls * (SURE.score - 0.02);
  if (size.width !== MAYAN.width) return walls;
  // Mayan's walls are short enough for two houses to pass for them, so it must have a ceiling too.
  const { level, raster } = scene.view;
  const top = range(left, left + size.width).map((x) => ({ x, y: size.rows - 1 }));
  if (scene.seen({ x: left, y: size.rows }) < 0.1) return 0.85 * walls;
  const starts = top
    .map(scene.square)
    .flatMap(({ x, y }) => [3, 8].map((along) => y * raster.width + x + along));
  return Math.min(walls, 0.4 + 0.6 * line(level, starts, -raster.width, range(-1, 9)));
}

/** How well a wall shows on one side of a column: -1 for its left, 1 for its right. */
function wall(scene: Scene, x: number, outward: number, { rows }: Size): number {
  const { upright, raster, picture } = scene.view;
  const border = scene.square({ x, y: 0 }).x + (outward > 0 ? SIDE : 0);
  if (border < picture.left || border > picture.right) return 0;
  const visible = range(0, rows).filter((y) => scene.seen({ x, y }) > 0.8);
  // A block's own side is no sign of a wall. Nor is one bare cell enough: the ceiling may cross it.
  const bare = visible.filter((y) => y >= scene.height(x));
  const enough = bare.length > 1;
  const starts = (enough ? bare : visible).flatMap((y) =>
    [0, 1, 2].map((part) => (scene.square({ x, y }).y + part * STRETCH) * raster.width + border),
  );
  const trust = visible.length >= 4 ? 1 : 0.6;
  const along = (nearest: number): number =>
    trust * line(upright, starts, outward, range(nearest, 7));
  return enough ? along(-1) : Math.max(along(3), 0.85 * along(-1));
}

/** From 0 to 1, how unbroken the best straight edge is that passes the starts at one depth. */
function line(
  edge: Float32Array,
  starts: readonly number[],
  outward: number,
  depths: readonly number[],
): number {
  const along = (depth: number): number =>
    mean(starts.map((start) => Math.min(edge[start + depth * outward] / FAINTEST_WALL, 1) ** 2));
  return Math.max(...depths.map(along));
}
