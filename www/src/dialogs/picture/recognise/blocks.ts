/** Decides how high the blocks stand in each column of a board. */
import { partDifference, wholeDifference } from "./faces";
import { median, ramp, range, sum } from "./maths";
import { blocksOf, type Scene } from "./scene";
import { heightOf } from "./stacks";
import type { Cell } from "./types";
import { SIDE } from "./view";
import type { Placement } from "./walls";

/** One way to tell blocks from background. Its cells are counted as the scene's are. */
export interface Skyline {
  readonly blocks: readonly Cell[];
  readonly strain: number;
  readonly unclear: readonly Cell[];
}

/** Evidence nearer to 0 than this settles nothing. */
const CLEAR = 0.6;
/** How many columns are tried at another height. */
const MOST_CHANGES = 3;

/** The likeliest skyline, and then those that differ from it in one column. */
export function skylinesOf(scene: Scene, { left, width, rows }: Placement): Skyline[] {
  const evidenceAt = judge(scene, left, width);
  const columns = range(left, left + width).map((x) =>
    range(0, rows).map((y) => evidenceAt({ x, y })),
  );
  const likeliest = columns.map(heightOf);
  const heights = likeliest.map(({ height }) => height);
  const skyline = (heights: readonly number[], strain: number): Skyline => ({
    strain,
    blocks: heights.flatMap((height, i) => range(0, height).map((y) => ({ x: left + i, y }))),
    unclear: columns.flatMap((column, i) =>
      range(0, rows)
        .filter((y) => isUnclear(column[y], y - heights[i]))
        .map((y) => ({ x: left + i, y })),
    ),
  });
  const changes = columns
    .flatMap((column, i) =>
      range(0, rows + 1).map((height) => ({
        i,
        height,
        strain: likeliest[i].score - sum(column.slice(0, height)),
      })),
    )
    .filter(({ i, height, strain }) => height !== heights[i] && strain < 1)
    .sort((a, b) => a.strain - b.strain)
    .slice(0, MOST_CHANGES);
  return [
    skyline(heights, 0),
    ...changes.map(({ i, height, strain }) => skyline(heights.with(i, height), strain)),
  ];
}

/** `above` is 0 for the lowest empty cell of a column, and -1 for its top block. */
function isUnclear(evidence: number, above: number): boolean {
  if (above > 0) return evidence > CLEAR;
  if (above === 0) return evidence > -CLEAR;
  return evidence < (above === -1 ? CLEAR : -CLEAR);
}

/** How much a cell looks like a block, from about -1 to 2, by comparison with the surest ones. */
function judge(scene: Scene, left: number, width: number): (cell: Cell) => number {
  const stack = blocksOf(scene).filter(({ x }) => x >= left && x < left + width);
  const copied = stack.filter((cell) => scene.square(cell).evidence > 0.2);
  const sure = copied.length > 0 ? copied : stack;
  const usual = median(sure.map((cell) => scene.square(cell).outline));
  const rims = sure.map((cell) => rimOf(scene, cell));
  return (cell) => {
    const { outline, pattern, face: middle } = scene.square(cell);
    if (scene.seen(cell) < 0.3) return -1;
    const face = scene.face(cell);
    const others = range(0, sure.length).filter(
      (i) => sure[i].x !== cell.x || sure[i].y !== cell.y,
    );
    const least = (measure: typeof wholeDifference): number =>
      Math.min(1, ...others.map((i) => measure(face, scene.face(sure[i]))));
    const framed = ramp(outline, 0.5 * usual, 0.9 * usual);
    const copy = ramp(least(wholeDifference), 0.48, 0.26);
    if (copy === 1 && framed === 1) return 2;
    const covered = ramp(least(partDifference), 0.35, 0.17);
    const rim = rimOf(scene, cell);
    const built = ramp(Math.max(0, ...others.map((i) => likeness(rim, rims[i]))), 0.65, 0.85);
    const unique = pattern && middle.contrast < 10 ? 0 : 1.3 * framed * built;
    // It may be a copy of a sure block, a copy under a cursor, or a lone kind with the same rim.
    return -1 + Math.max(copy * (1.5 + 1.5 * framed), covered * (0.9 + 1.2 * framed), unique);
  };
}

/** The edges just inside each side of a cell. Blocks of every colour have much the same rim. */
function rimOf({ view, square }: Scene, cell: Cell): number[][] {
  const { width } = view.raster;
  const at = square(cell).y * width + square(cell).x;
  const side = (edge: Float32Array, start: number, inward: number, along: number): number[] =>
    range(0, 4).flatMap((depth) =>
      [3, 8].map((from) => Math.sqrt(edge[start + depth * inward + from * along])),
    );
  return [
    side(view.upright, at, 1, width),
    side(view.upright, at + SIDE, -1, width),
    side(view.level, at, width, 1),
    side(view.level, at + SIDE * width, -width, 1),
  ];
}

/** From 0 to 1, how alike two rims are on the side where they differ most. */
function likeness(a: readonly number[][], b: readonly number[][]): number {
  const unlike = (p: number[], q: number[]): number =>
    sum(p.map((value, i) => Math.abs(value - q[i]))) / (sum(p) + sum(q) || 1);
  return 1 - Math.max(...a.map((side, i) => unlike(side, b[i])));
}
