/** Finds details that occur more than once. Blocks are copies of a few sprites, so theirs do. */
import { blur, CHANNELS, difference, type Patch, patchOf, type Raster, smooth } from "./raster";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Two places that look the same. */
export type Repeat = readonly [Corner, Corner];

interface Corner extends Point {
  readonly patch: Patch;
  /** How many others look the same. */
  copies: number;
}

/** A corner is described by 5 × 5 samples, two pixels apart. */
const PATCH = { side: 5, step: 2, reach: 4 };
const MOST_CORNERS = 2000;
/** Below this a corner is noise in a flat area. */
const FAINTEST = 6;
const SAME = 0.26;
/** A wallpaper's corner has hundreds of copies, which would outvote the blocks. */
const MOST_COPIES = 4;
/** No cell is smaller than this, in pixels. */
export const SMALLEST_CELL = 9;

export function repeatsIn(raster: Raster): Repeat[] {
  const corners = cornersOf(blur(raster)).sort((a, b) => a.patch.colour[0] - b.patch.colour[0]);
  const copies = corners.map((): { other: number; unlike: number }[] => []);
  corners.forEach((a, i) => {
    const [luma, blue, red] = a.patch.colour;
    // Patches differ at least as much as their means do, which rules out most pairs cheaply.
    const reach = SAME * (10 + a.patch.contrast);
    for (let j = i + 1; j < corners.length && corners[j].patch.colour[0] < luma + reach; j++) {
      const b = corners[j];
      if (Math.abs(b.patch.colour[1] - blue) + Math.abs(b.patch.colour[2] - red) > reach) continue;
      if (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < SMALLEST_CELL) continue;
      const unlike = difference(a.patch, b.patch, SAME);
      if (unlike >= SAME * Math.min(1, a.patch.contrast / 20)) continue;
      // Of equally good copies the nearest tell most about the pitch.
      const ranked = unlike + Math.hypot(a.x - b.x, a.y - b.y) / 2000;
      a.copies++;
      b.copies++;
      copies[i].push({ other: j, unlike: ranked });
      copies[j].push({ other: i, unlike: ranked });
    }
  });
  return copies.flatMap((found, i) =>
    found
      .sort((a, b) => a.unlike - b.unlike)
      .slice(0, MOST_COPIES)
      .map(({ other }): Repeat => [corners[i], corners[other]]),
  );
}

/** The strongest points at which the colour changes in every direction (Shi and Tomasi). */
function cornersOf(raster: Raster): Corner[] {
  const { width, height } = raster;
  const strength = cornerStrength(raster);
  const peaks: number[] = [];
  for (let y = PATCH.reach; y < height - PATCH.reach; y++) {
    for (let at = y * width + PATCH.reach; at < (y + 1) * width - PATCH.reach; at++) {
      if (strength[at] > FAINTEST && isPeak(strength, at, width)) peaks.push(at);
    }
  }
  return peaks
    .sort((a, b) => strength[b] - strength[a])
    .slice(0, MOST_CORNERS)
    .map((at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      const patch = patchOf(raster, x - PATCH.reach, y - PATCH.reach, PATCH.side, PATCH.step);
      return { x, y, patch, copies: 0 };
    });
}

function cornerStrength({ width, height, samples }: Raster): Float32Array {
  const products = [0, 1, 2].map(() => new Float32Array(width * height));
  const [across, down, both] = products;
  const row = width * CHANNELS;
  for (let at = width; at < width * (height - 1); at++) {
    for (let from = at * CHANNELS; from < (at + 1) * CHANNELS; from++) {
      const dx = samples[from + CHANNELS] - samples[from - CHANNELS];
      const dy = samples[from + row] - samples[from - row];
      across[at] += dx * dx;
      down[at] += dy * dy;
      both[at] += dx * dy;
    }
  }
  const [xx, yy, xy] = products.map((values) => smooth(smooth(values, 1), width));
  for (let at = 0; at < xx.length; at++) {
    const half = (xx[at] - yy[at]) / 2;
    const spread = Math.sqrt(half * half + xy[at] * xy[at]);
    // The smaller eigenvalue, less a little of the larger so that a slanted line has no corners.
    xx[at] = (xx[at] + yy[at]) / 2 - 1.05 * spread;
  }
  return xx;
}

function isPeak(values: Float32Array, at: number, width: number): boolean {
  for (let dy = -2; dy <= 2; dy++) {
    for (let other = at + dy * width - 2; other <= at + dy * width + 2; other++) {
      if (values[other] > values[at] || (values[other] === values[at] && other < at)) return false;
    }
  }
  return true;
}
