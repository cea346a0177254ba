import type { Lattice, Picture } from "../job";

/** Part of a picture at a fixed scale: brightness and two colour differences for each sample. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly samples: Float32Array;
}

/** Samples along the side of a cell: enough for a glyph, few enough to average noise away. */
export const SIDE = 24;
export const CHANNELS = 3;

/** Points averaged along the side of a sample. */
const TAPS = 3;

/** Brightness, blueness and redness, scaled so that equal steps look about equally large. */
export function toYcc(red: number, green: number, blue: number): number[] {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return [luma, 0.7 * (blue - luma), 0.9 * (red - luma)];
}

/** Samples a lattice at `SIDE` to a cell, with `margin` samples more on every side. */
export function rasterise(picture: Picture, lattice: Lattice, margin: number): Raster {
  const across = taps(lattice.left, lattice.right, lattice.width, margin, picture.width);
  const down = taps(lattice.top, lattice.bottom, lattice.rows, margin, picture.height);
  const width = across.length / TAPS;
  const height = down.length / TAPS;
  const samples = new Float32Array(width * height * CHANNELS);
  const { data } = picture;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let j = y * TAPS; j < (y + 1) * TAPS; j++) {
        for (let i = x * TAPS; i < (x + 1) * TAPS; i++) {
          const pixel = (down[j] * picture.width + across[i]) * 4;
          red += data[pixel];
          green += data[pixel + 1];
          blue += data[pixel + 2];
        }
      }
      const colour = toYcc(red / TAPS ** 2, green / TAPS ** 2, blue / TAPS ** 2);
      for (let c = 0; c < CHANNELS; c++) samples[(y * width + x) * CHANNELS + c] = colour[c];
    }
  }
  return { width, height, samples };
}

/** The pixel under each tap along one axis. Past its edge the picture repeats its last pixel. */
function taps(from: number, to: number, cells: number, margin: number, pixels: number): Int32Array {
  const step = (to - from) / (cells * SIDE);
  return Int32Array.from({ length: (cells * SIDE + 2 * margin) * TAPS }, (_, tap) => {
    const pixel = Math.floor(from + ((tap + 0.5) / TAPS - margin) * step);
    return Math.min(Math.max(pixel, 0), pixels - 1);
  });
}

/** How sharply the colour changes at each sample, across (`x`) or down (`y`) the raster. */
export function edges({ width, height, samples }: Raster, axis: "x" | "y"): Float32Array {
  const reach = (axis === "x" ? 1 : width) * CHANNELS;
  const strength = new Float32Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = (y * width + x) * CHANNELS;
      let sum = 0;
      for (let c = at; c < at + CHANNELS; c++)
        sum += (samples[c + reach] - samples[c - reach]) ** 2;
      // The fourth root keeps one bright cursor from outweighing many faint outlines.
      strength[y * width + x] = Math.sqrt(Math.sqrt(sum));
    }
  }
  return strength;
}
