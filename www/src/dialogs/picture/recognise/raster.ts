/** Pictures as brightness and colour, at any scale. */
import { clamp } from "./maths";
import type { Frame, Picture } from "./types";

/** Rows of samples from the top, each a brightness and two colour differences. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly samples: Float32Array;
}

/** A picture at full size, then at half of that, and so on. */
export type Pyramid = readonly Raster[];

export const CHANNELS = 3;
const SMALLEST_SIDE = 64;
/** How far apart, of 255, a screenshot's lightest and darkest parts usually are at the least. */
const USUAL_SPREAD = 160;
const MOST_GAIN = 2.5;

/** Brightness, blueness and redness, scaled so that equal steps look about equally large. */
export function toYcc(red: number, green: number, blue: number): number[] {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return [luma, 0.7 * (blue - luma), 0.9 * (red - luma)];
}

/** A dim or hazy picture's contrast is raised first, since edges are judged by fixed thresholds. */
export function pyramidOf(picture: Picture): Pyramid {
  const { width, height, data } = picture;
  const gain = clamp(USUAL_SPREAD / spreadOf(picture), 1, MOST_GAIN);
  const samples = new Float32Array(width * height * CHANNELS);
  for (let from = 0, to = 0; to < samples.length; from += 4, to += CHANNELS) {
    // As `toYcc`, without an array for each of millions of pixels.
    const luma = 0.299 * data[from] + 0.587 * data[from + 1] + 0.114 * data[from + 2];
    samples[to] = gain * luma;
    samples[to + 1] = gain * 0.7 * (data[from + 2] - luma);
    samples[to + 2] = gain * 0.9 * (data[from] - luma);
  }
  const levels: Raster[] = [{ width, height, samples }];
  for (let last = levels[0]; Math.min(last.width, last.height) >= 2 * SMALLEST_SIDE; ) {
    last = halve(last);
    levels.push(last);
  }
  return levels;
}

/** The difference in brightness between the lightest and the darkest parts, leaving out specks. */
function spreadOf({ width, height, data }: Picture): number {
  const count = 4001;
  const lumas = Float32Array.from({ length: count }, (_, i) => {
    const at = 4 * Math.floor((i * width * height) / count);
    return toYcc(data[at], data[at + 1], data[at + 2])[0];
  }).sort();
  return lumas[count - 11] - lumas[10];
}

function halve(source: Raster): Raster {
  const [width, height] = [source.width >> 1, source.height >> 1];
  const samples = new Float32Array(width * height * CHANNELS);
  const old = source.samples;
  const row = source.width * CHANNELS;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let at = 2 * y * row + 2 * x * CHANNELS, end = at + CHANNELS; at < end; at++) {
        samples[to++] =
          (old[at] + old[at + CHANNELS] + old[at + row] + old[at + row + CHANNELS]) / 4;
      }
    }
  }
  return { width, height, samples };
}

/** A frame of the picture at another size. Past its edge the picture repeats its last pixel. */
export function resample(pyramid: Pyramid, frame: Frame, width: number, height: number): Raster {
  const step = Math.min((frame.right - frame.left) / width, (frame.bottom - frame.top) / height);
  const level = clamp(Math.floor(Math.log2(step / 1.5)), 0, pyramid.length - 1);
  const source = pyramid[level];
  const scale = 2 ** level;
  const across = tapsOf(frame.left / scale, frame.right / scale, width, source.width);
  const down = tapsOf(frame.top / scale, frame.bottom / scale, height, source.height);
  const samples = new Float32Array(width * height * CHANNELS);
  const line = new Float32Array(source.width * CHANNELS);
  const first = across.pixels[0] * CHANNELS;
  const last = (across.pixels[across.pixels.length - 1] + 1) * CHANNELS;
  const old = source.samples;
  for (let y = 0; y < height; y++) {
    line.fill(0, first, last);
    for (let tap = y * down.count; tap < (y + 1) * down.count; tap++) {
      const row = down.pixels[tap] * line.length;
      const weight = down.weights[tap];
      if (weight > 0) for (let at = first; at < last; at++) line[at] += weight * old[row + at];
    }
    for (let x = 0, to = y * width * CHANNELS; x < width; x++, to += CHANNELS) {
      for (let tap = x * across.count; tap < (x + 1) * across.count; tap++) {
        const at = across.pixels[tap] * CHANNELS;
        const weight = across.weights[tap];
        samples[to] += weight * line[at];
        samples[to + 1] += weight * line[at + 1];
        samples[to + 2] += weight * line[at + 2];
      }
    }
  }
  return { width, height, samples };
}

/** For each sample along one axis, the `count` pixels that it covers and how much of each. */
interface Taps {
  readonly count: number;
  readonly pixels: Int32Array;
  readonly weights: Float32Array;
}

function tapsOf(from: number, to: number, samples: number, size: number): Taps {
  const step = (to - from) / samples;
  const span = Math.max(step, 1);
  const count = Math.ceil(span) + 1;
  const pixels = new Int32Array(samples * count);
  const weights = new Float32Array(samples * count);
  for (let tap = 0; tap < pixels.length; tap++) {
    const start = from + (Math.floor(tap / count) + 0.5) * step - span / 2;
    const pixel = Math.floor(start) + (tap % count);
    pixels[tap] = clamp(pixel, 0, size - 1);
    weights[tap] = Math.max(Math.min(pixel + 1, start + span) - Math.max(pixel, start), 0) / span;
  }
  return { count, pixels, weights };
}

/** Averages each value with those `step` before and after it, weighted 1, 2, 1. */
export function smooth(values: Float32Array, step: number): Float32Array {
  const result = values.slice();
  for (let at = step; at < values.length - step; at++) {
    result[at] = (values[at - step] + 2 * values[at] + values[at + step]) / 4;
  }
  return result;
}

export function blur(raster: Raster): Raster {
  return { ...raster, samples: smooth(smooth(raster.samples, CHANNELS), raster.width * CHANNELS) };
}

/** A square of `side` by `side` samples, `step` apart, that starts at a sample. */
export function patchOf(raster: Raster, x: number, y: number, side: number, step = 1): Patch {
  const values = new Float32Array(side * side * CHANNELS);
  const colour = [0, 0, 0];
  let squares = 0;
  for (let j = 0, to = 0; j < side; j++) {
    for (let i = 0; i < side; i++) {
      const at = ((y + j * step) * raster.width + x + i * step) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const value = raster.samples[at + channel];
        values[to++] = value;
        colour[channel] += value / (side * side);
        squares += value * value;
      }
    }
  }
  const variance = squares / (side * side) - colour[0] ** 2 - colour[1] ** 2 - colour[2] ** 2;
  return { values, colour, contrast: Math.sqrt(Math.max(variance, 0)) };
}

export interface Patch {
  readonly values: Float32Array;
  /** The mean of each channel. */
  readonly colour: readonly number[];
  /** How far its samples typically are from that mean. */
  readonly contrast: number;
}

/** The contrast that even a flat patch is granted, so that noise does not set two of them apart. */
const BASE_CONTRAST = 30;

/** What the difference of two patches is measured against: copies differ more where they are busy. */
export function scaleOf(a: Patch, b: Patch): number {
  return BASE_CONTRAST + (a.contrast + b.contrast) / 2;
}

/** 0 for copies, and about 1 for unrelated patches. It gives `limit` for anything beyond that. */
export function difference(a: Patch, b: Patch, limit: number): number {
  const samples = a.values.length / CHANNELS;
  const scale = scaleOf(a, b);
  const most = (limit * scale) ** 2 * samples;
  const [p, q] = [a.values, b.values];
  let squares = 0;
  for (let at = 0; at < p.length; at++) {
    squares += (p[at] - q[at]) * (p[at] - q[at]);
    if (squares >= most) return limit;
  }
  return Math.sqrt(squares / samples) / scale;
}
