/** Part of a picture at a fixed number of samples to a cell, with the straight edges in it. */
import type { Pitch } from "./pitch";
import { CHANNELS, type Pyramid, type Raster, resample } from "./raster";
import type { Frame } from "./types";

/** Samples along the side of a cell. */
export const SIDE = 16;
/** The samples that an edge is followed for. Two such stretches make the middle of a cell's side. */
export const STRETCH = 5;
const CORNER = SIDE / 2 - STRETCH;
/** An edge of this strength counts for half of a perfect one. */
const HALF_EDGE = 14;

export interface View extends Pitch {
  readonly raster: Raster;
  /** Where its first sample starts, in the picture's pixels. */
  readonly left: number;
  readonly top: number;
  /** Where the picture is, in its samples. */
  readonly picture: Frame;
  /** How much the colour changes from the left of each sample, over a stretch down from it. */
  readonly upright: Float32Array;
  /** How much the colour changes from above each sample, over a stretch to its right. */
  readonly level: Float32Array;
}

export function viewOf(
  pyramid: Pyramid,
  { across, down, left, top }: Pitch & Pick<Frame, "left" | "top">,
  columns: number,
  rows: number,
): View {
  const frame = { left, top, right: left + columns * across, bottom: top + rows * down };
  const raster = resample(pyramid, frame, columns * SIDE, rows * SIDE);
  const picture = {
    left: (-left * SIDE) / across,
    top: (-top * SIDE) / down,
    right: ((pyramid[0].width - left) * SIDE) / across,
    bottom: ((pyramid[0].height - top) * SIDE) / down,
  };
  const upright = edges(raster, 1, raster.width);
  const level = edges(raster, raster.width, 1);
  return { raster, across, down, left, top, picture, upright, level };
}

/** Changes are added with their signs, so that texture and noise cancel and a straight edge stays. */
function edges({ width, height, samples }: Raster, over: number, along: number): Float32Array {
  const strength = new Float32Array(width * height);
  const back = over * CHANNELS;
  const step = along * CHANNELS;
  for (let at = over; at < strength.length - STRETCH * along; at++) {
    let luma = 0;
    let blue = 0;
    let red = 0;
    for (let from = at * CHANNELS, end = from + STRETCH * step; from < end; from += step) {
      luma += samples[from] - samples[from - back];
      blue += samples[from + 1] - samples[from + 1 - back];
      red += samples[from + 2] - samples[from + 2 - back];
    }
    strength[at] = Math.sqrt(luma * luma + blue * blue + red * red) / STRETCH;
  }
  return strength;
}

/** The strongest edge along a side that starts at `at`, from a little outside it to a little inside. */
function side(edge: Float32Array, at: number, inward: number, along: number): number {
  let first = 0;
  let second = 0;
  for (let depth = -1; depth <= 2; depth++) {
    const from = at + depth * inward + CORNER * along;
    first = Math.max(first, edge[from]);
    second = Math.max(second, edge[from + STRETCH * along]);
  }
  return Math.min(first, second);
}

/** The strengths of the left, right, top and bottom sides of the cell that starts at a sample. */
export function sidesAt({ raster, upright, level }: View, x: number, y: number): number[] {
  const { width } = raster;
  const at = y * width + x;
  return [
    side(upright, at, 1, width),
    side(upright, at + SIDE, -1, width),
    side(level, at, width, 1),
    side(level, at + SIDE * width, -width, 1),
  ];
}

/** The same without the sides that are not in the picture. */
export function sidesOf(view: View, x: number, y: number): number[] {
  const { left, right, top, bottom } = view.picture;
  const margins = [x - left, right - x - SIDE, y - top, bottom - y - SIDE];
  return sidesAt(view, x, y).filter((_, index) => margins[index] > 1);
}

/** From 0 to 1, how well the cell that starts at a sample is outlined. */
export function outlineOf(view: View, x: number, y: number): number {
  if (seenShare(view, x, y) < 0.5) return 0;
  const sides = sidesOf(view, x, y);
  let least = 1;
  let total = 0;
  for (const strength of sides) {
    const value = strength / (strength + HALF_EDGE);
    least = Math.min(least, value);
    total += value;
  }
  return sides.length > 0 ? (least + total / sides.length) / 2 : 0;
}

/** How much of the cell that starts at a sample is in the picture. */
export function seenShare({ picture }: View, x: number, y: number): number {
  const wide = Math.min(x + SIDE, picture.right) - Math.max(x, picture.left);
  const high = Math.min(y + SIDE, picture.bottom) - Math.max(y, picture.top);
  return (Math.max(wide, 0) * Math.max(high, 0)) / (SIDE * SIDE);
}
