/** Finds how large the cells may be: copies of a sprite lie a whole number of cells apart. */
import { best, range, sum } from "./maths";
import { type Pyramid, type Raster, resample } from "./raster";
import { type Point, type Repeat, repeatsIn, SMALLEST_CELL } from "./repeats";
import { type Frame, LARGEST } from "./types";

/** The width and height of a cell, in pixels. */
export interface Pitch {
  readonly across: number;
  readonly down: number;
}

/** A pitch that is worth a closer look, and the places whose repeats agree with it. */
export interface Lead extends Pitch {
  readonly points: readonly Point[];
}

/** The repeats that lie the same distance apart. */
interface Offset extends Point {
  readonly repeats: Repeat[];
  readonly weight: number;
}

/** The sizes at which the picture is searched, in pixels. Each shows cells of another size best. */
const AREAS = [800_000, 200_000, 50_000];
const MOST_ENLARGEMENT = 2;
/** How many unrelated pitches are looked for at each size. */
const ROUNDS = 4;
/** A corner with this many copies is more likely a texture's than a block's. */
const CROWD = 20;
const MOST_OFFSETS = 250;
/** Pitches are tried that divide one of this many offsets, the most common ones. */
const DIVIDED_OFFSETS = 30;
/** How many times wider than high a cell may be, or the reverse. */
const MOST_STRETCH = 1.35;
/** How far a repeat may be from a whole number of cells, in pixels. */
const SLACK = 1.6;

export function leadsIn(pyramid: Pyramid, frame: Frame): Lead[] {
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const scales = AREAS.map((area) => Math.sqrt(area / (width * height)));
  const leads: Lead[] = [];
  for (const scale of new Set(scales.map((scale) => Math.min(scale, MOST_ENLARGEMENT)))) {
    const size = [width, height].map((side) => Math.max(Math.round(side * scale), 1));
    const [sx, sy] = [width / size[0], height / size[1]];
    for (const found of leadsAt(resample(pyramid, frame, size[0], size[1]))) {
      const points = found.points.map(({ x, y }) => ({
        x: frame.left + (x + 0.5) * sx,
        y: frame.top + (y + 0.5) * sy,
      }));
      const lead = { across: found.across * sx, down: found.down * sy, points };
      const known = leads.findIndex((other) => isNear(other, lead, 0.02));
      if (known < 0) leads.push(lead);
      else leads[known] = { ...leads[known], points: [...leads[known].points, ...points] };
    }
  }
  return leads;
}

export function isNear(a: Pitch, b: Pitch, tolerance: number): boolean {
  return Math.max(Math.abs(a.across / b.across - 1), Math.abs(a.down / b.down - 1)) < tolerance;
}

function leadsAt(raster: Raster): Lead[] {
  const isSmallEnough = ({ across }: Pitch): boolean =>
    across < Math.max(raster.width, raster.height) / 2.9;
  let repeats = repeatsIn(raster);
  const leads: Lead[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const offsets = offsetsOf(repeats);
    const pitches = pitchesFrom(offsets.slice(0, DIVIDED_OFFSETS)).filter(isSmallEnough);
    if (pitches.length === 0) break;
    const leadOf = (rough: Pitch): Lead => {
      const agreeing = offsets.filter((offset) => agreement(offset, rough) > 0);
      const points = new Set(agreeing.flatMap(({ repeats }) => repeats.map(([from]) => from)));
      return { ...refine(rough, agreeing), points: [...points] };
    };
    const lead = leadOf(best(pitches, (pitch) => support(pitch, offsets)));
    leads.push(lead);
    // A sprite's own symmetry can make a fraction of the true pitch win.
    for (const times of [2, 3]) {
      const multiple = { across: times * lead.across, down: times * lead.down };
      if (support(multiple, offsets) > 0.5 * support(lead, offsets)) leads.push(leadOf(multiple));
    }
    // What is left once a wall's bricks or a house's windows are explained may be the blocks.
    const explained = new Set<Point>(lead.points);
    repeats = repeats.filter((pair) =>
      pair.every((point) => !explained.has(point) && point.copies < CROWD),
    );
  }
  return leads.filter(isSmallEnough);
}

/** Groups repeats whose offsets are within a pixel, whichever way they point; the most first. */
function offsetsOf(repeats: readonly Repeat[]): Offset[] {
  const ROW = 1 << 16;
  const apart = ([a, b]: Repeat): Point => ({ x: Math.abs(a.x - b.x), y: Math.abs(a.y - b.y) });
  const bins = new Map<number, Repeat[]>();
  for (const repeat of repeats) {
    const { x, y } = apart(repeat);
    const bin = bins.get(y * ROW + x);
    if (bin) bin.push(repeat);
    else bins.set(y * ROW + x, [repeat]);
  }
  const offsets: Offset[] = [];
  for (const [key] of [...bins].sort((a, b) => b[1].length - a[1].length)) {
    if (!bins.has(key)) continue;
    const keys = [-ROW, 0, ROW].flatMap((dy) => [key + dy - 1, key + dy, key + dy + 1]);
    const near = keys.flatMap((other) => bins.get(other) ?? []);
    for (const other of keys) bins.delete(other);
    const all = near.map(apart);
    const [x, y] = [sum(all.map(({ x }) => x)), sum(all.map(({ y }) => y))];
    // One corner and its copy, each of which names the other, may be chance.
    const weight = near.length - 1.5;
    if (weight > 0) offsets.push({ x: x / all.length, y: y / all.length, repeats: near, weight });
  }
  return offsets.sort((a, b) => b.weight - a.weight).slice(0, MOST_OFFSETS);
}

function pitchesFrom(offsets: readonly Offset[]): Pitch[] {
  const sides = (lengths: number[]): number[] => {
    const kept: number[] = [];
    for (const side of range(1, 5).flatMap((cells) => lengths.map((length) => length / cells))) {
      if (side >= SMALLEST_CELL && kept.every((other) => Math.abs(other - side) > 0.3))
        kept.push(side);
    }
    return kept;
  };
  const widths = sides(offsets.map(({ x }) => x));
  const heights = sides(offsets.map(({ y }) => y));
  return [
    ...[...widths, ...heights].map((side) => ({ across: side, down: side })),
    ...widths.flatMap((across) => heights.map((down) => ({ across, down }))),
  ].filter(({ across, down }) => Math.max(across / down, down / across) < MOST_STRETCH);
}

/** 1 if the offset is a whole number of cells, falling to 0 as it misses by `SLACK`. */
function agreement({ x, y }: Point, { across, down }: Pitch): number {
  const columns = Math.round(x / across);
  const missX = (x - columns * across) / SLACK;
  if (missX > 1 || missX < -1 || columns >= LARGEST.width) return 0;
  const rows = Math.round(y / down);
  const missY = (y - rows * down) / SLACK;
  return rows >= LARGEST.rows ? 0 : Math.max(1 - missX * missX - missY * missY, 0);
}

function support(pitch: Pitch, offsets: readonly Offset[]): number {
  let total = 0;
  for (const offset of offsets) total += offset.weight * agreement(offset, pitch);
  // Small cells fit more offsets by chance, and most games have square ones.
  const stretch = Math.abs(Math.log(pitch.across / pitch.down));
  return total * Math.log(pitch.across / (2 * SLACK)) * (1 - stretch);
}

/** The least-squares pitch. Where nothing repeats along an axis, cells are taken to be square. */
function refine(rough: Pitch, offsets: readonly Offset[]): Pitch {
  const along = (axis: "x" | "y", side: number): number => {
    const cells = (offset: Offset): number => Math.round(offset[axis] / side);
    const total = (of: (offset: Offset) => number): number =>
      sum(offsets.map((offset) => offset.repeats.length * cells(offset) * of(offset)));
    return total((offset) => offset[axis]) / total(cells);
  };
  const [across, down] = [along("x", rough.across), along("y", rough.down)];
  return { across: across || down || rough.across, down: down || across || rough.down };
}
