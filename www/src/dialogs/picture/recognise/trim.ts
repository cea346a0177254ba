/** Corrects a stack that has taken in scenery, the frame or a row not yet in play, or missed a row. */
import { partDifference, wholeDifference } from "./faces";
import { mean, median, range, share } from "./maths";
import { blocksOf, raised, type Scene } from "./scene";
import { type Cell, PANEL_DE_PON, RUN } from "./types";
import { SIDE } from "./view";

/** Two cells of which some half differs less than this are the same block. */
const SAME_HALF = 0.25;
/** A real column of this height shares a colour with some other column. */
const TALL = 6;
const FAINTEST_FRAME = 15;

export function trimmed(scene: Scene): Scene {
  return withoutScenery(floored(withoutWalls(scene)));
}

function floored(scene: Scene): Scene {
  if (hasIncomingRow(scene)) {
    // The stack may have taken in the frame under that row too.
    const above = raised(scene, 1);
    return hasIncomingRow(above) ? raised(above, 1) : above;
  }
  return hasRowBelow(scene) ? raised(scene, -1) : scene;
}

/** Drops a tall column at either end that is like nothing between the ends: it is a wall. */
function withoutWalls(scene: Scene): Scene {
  const ends = [0, scene.span - 1];
  const blocks = blocksOf(scene);
  const inner = blocks.filter(({ x }) => !ends.includes(x));
  if (inner.length < RUN) return scene;
  const walls = ends.filter((end) => {
    const column = blocks.filter(({ x }) => x === end);
    const hasCopy = (cell: Cell): boolean => inner.some((other) => isAlike(scene, cell, other));
    const isFainter = outlineOf(scene, column) < 0.9 * outlineOf(scene, inner);
    return column.length >= TALL && isFainter && share(column, hasCopy) < 0.2;
  });
  return { ...scene, height: (x) => (walls.includes(x) ? 0 : scene.height(x)) };
}

/** Drops the columns that are far fainter than the clearest blocks and like none of them. */
function withoutScenery(scene: Scene): Scene {
  const blocks = blocksOf(scene);
  const usual = outlineOf(scene, blocks);
  const clearest = blocks.filter((cell) => scene.square(cell).outline >= usual);
  const faint = 0.75 * outlineOf(scene, clearest);
  const hasCopy = (cell: Cell): boolean =>
    clearest.some((other) => other.x !== cell.x && isAlike(scene, cell, other));
  const scenery = range(0, scene.span).filter((x) => {
    const column = blocks.filter((cell) => cell.x === x);
    return outlineOf(scene, column) < faint && !column.some(hasCopy);
  });
  return { ...scene, height: (x) => (scenery.includes(x) ? 0 : scene.height(x)) };
}

function isAlike(scene: Scene, a: Cell, b: Cell): boolean {
  return wholeDifference(scene.face(a), scene.face(b)) < SAME_HALF;
}

function outlineOf(scene: Scene, cells: readonly Cell[]): number {
  return median(cells.map((cell) => scene.square(cell).outline));
}

/** The cells of row `y` in the columns that have blocks. */
function rowOf(scene: Scene, y: number): Cell[] {
  return range(0, scene.span).flatMap((x) => (scene.height(x) > 0 ? [{ x, y }] : []));
}

/** The share of a row's cells that have a copy, whole or in part, higher in the stack. */
function recurring(scene: Scene, y: number): number {
  const above = blocksOf(scene).filter((cell) => cell.y > y && scene.square(cell).evidence > 0);
  return share(rowOf(scene, y), (cell) =>
    above.some((other) => partDifference(scene.face(cell), scene.face(other)) < SAME_HALF),
  );
}

/**
 * Whether a row is a strip of frame or of ground, which is the same all along. So is a row of tiles
 * that differ only in a small glyph, but those recur above.
 */
function isStrip(scene: Scene, y: number): boolean {
  const row = rowOf(scene, y);
  const above = blocksOf(scene).filter((cell) => cell.y > y);
  const even = row.filter(
    (cell) =>
      [-1, 1].every((by) => isAlike(scene, cell, { x: cell.x + by, y })) &&
      !above.some((other) => isAlike(scene, cell, other)),
  );
  return even.length >= Math.max(2, row.length / 3);
}

/**
 * How many cells long the lowest row is, with those beside the stack that are outlined as it is.
 * An incoming row reaches from wall to wall, however narrow the stack on it.
 */
function lowestLength(scene: Scene): number {
  const lowest = rowOf(scene, 0);
  const usual = outlineOf(scene, lowest);
  // An empty slot is outlined too, but is like the slot above it.
  const isOfRow = (x: number): boolean =>
    scene.height(x) > 0 ||
    (scene.square({ x, y: 0 }).outline > 0.6 * usual && !isAlike(scene, { x, y: 0 }, { x, y: 1 }));
  let [left, right] = [lowest[0].x, lowest[0].x + 1];
  while (right - left < PANEL_DE_PON.width && isOfRow(right)) right++;
  while (right - left < PANEL_DE_PON.width && isOfRow(left - 1)) left--;
  return right - left === PANEL_DE_PON.width ? right - left : lowest.length;
}

/** Whether the foot of a frame runs through the lowest row, as one even line from wall to wall. */
function isCrossed(scene: Scene): boolean {
  const { level, raster } = scene.view;
  const { width } = PANEL_DE_PON;
  const isLine = (left: number, depth: number): boolean => {
    const strengths = range(left, left + width)
      .map((x) => scene.square({ x, y: 0 }))
      .flatMap(({ x, y }) => [3, 8].map((along) => level[(y + depth) * raster.width + x + along]));
    return Math.min(...strengths) > Math.max(FAINTEST_FRAME, 0.6 * Math.max(...strengths));
  };
  const lefts = range(scene.span - width, 1);
  return lefts.some((left) => range(3, SIDE - 3).some((depth) => isLine(left, depth)));
}

/** Whether the lowest row is the frame, or Panel de Pon's next row, which is dimmed and not in play. */
function hasIncomingRow(scene: Scene): boolean {
  const lowest = rowOf(scene, 0);
  const rest = blocksOf(scene).filter(({ y }) => y > 0);
  if (rest.length < RUN) return false;
  if (isStrip(scene, 0)) return true;
  if (lowestLength(scene) < PANEL_DE_PON.width - 1 && !isCrossed(scene)) return false;
  const brightness = (cells: Cell[]): number =>
    mean(
      cells
        .map((cell) => scene.square(cell).face)
        .map(({ colour, contrast }) => Math.hypot(...colour) + contrast),
    );
  const dimmed = brightness(lowest) < 0.85 * brightness(rest);
  return recurring(scene, 0) < (dimmed ? 0.4 : 0.1) && (dimmed || rest.length >= lowest.length);
}

/** Whether the row under the stack is one of blocks too, but partly shaded or covered. */
function hasRowBelow(scene: Scene): boolean {
  return scene.seen({ x: 0, y: -1 }) > 0.5 && recurring(scene, -1) > 0.6 && !isStrip(scene, -1);
}
