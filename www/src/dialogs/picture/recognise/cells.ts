/** Cuts a picture into cells and measures how alike they look. */

import type { Lattice, Picture } from "../job";
import { around, indices, mean, quantile } from "./maths";
import { CHANNELS, edges, type Raster, rasterise, SIDE } from "./picture";

export interface Cell {
  /** Its place in the list of cells: column by column, each from the bottom. */
  readonly index: number;
  readonly x: number;
  readonly y: number;
  /** Mean brightness and colour differences of its face. */
  readonly colour: readonly number[];
  /** How much its face varies. */
  readonly contrast: number;
  /** How clearly its sides and top are drawn. */
  readonly outline: number;
  /** Edge strength all over the cell, across and then down, whatever the colours are. */
  readonly relief: Float32Array;
  /** The face at each shift, as `CHANNELS` numbers a point. */
  readonly faces: readonly Float32Array[];
}

/** How different two cells look: about 0.1 for copies of one sprite, 1 or more if unrelated. */
export interface Likeness {
  whole(a: Cell, b: Cell): number;
  /** The same without the third that differs most, which a cursor may be covering. */
  uncovered(a: Cell, b: Cell): number;
}

const MARGIN = 4;
/** The face is the middle of a cell, without the corners where background and neighbours show. */
const FACE = around(8, 2)
  .flatMap((dy) => around(8, 2).map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => Math.hypot(dx, dy) < 9);
const SHIFTS = around(1, 1).flatMap((dy) => around(1, 1).map((dx) => ({ dx, dy })));
const UNSHIFTED = (SHIFTS.length - 1) / 2;
/** Added to contrast, so that noise on two plain cells is not taken for a difference. */
export const PLAIN = 10;
const LIGHTING = 0.25;

export function cut(picture: Picture, lattice: Lattice): Cell[] {
  const raster = rasterise(picture, lattice, MARGIN);
  const across = edges(raster, "x");
  const down = edges(raster, "y");
  const soft = blur(raster);
  return indices(lattice.width * lattice.rows).map((index) => {
    const x = Math.floor(index / lattice.rows);
    const y = index % lattice.rows;
    const corner = (MARGIN + (lattice.rows - 1 - y) * SIDE) * raster.width + MARGIN + x * SIDE;
    const sample = (dx: number, dy: number): number => corner + dy * raster.width + dx;
    const faces = SHIFTS.map(({ dx, dy }) => face(soft, sample(SIDE / 2 + dx, SIDE / 2 + dy)));
    const plain = faces[UNSHIFTED];
    const colour = indices(CHANNELS).map((c) => mean(plain.filter((_, i) => i % CHANNELS === c)));
    const variance = CHANNELS * mean(plain.map((value, i) => (value - colour[i % CHANNELS]) ** 2));
    const outline = Math.min(
      border((along, depth) => across[sample(depth, along)]),
      border((along, depth) => across[sample(SIDE - 1 - depth, along)]),
      border((along, depth) => down[sample(along, depth)]),
    );
    const relief = new Float32Array(2 * SIDE * SIDE);
    for (let i = 0; i < SIDE * SIDE; i++) {
      const at = sample(i % SIDE, Math.floor(i / SIDE));
      relief[i] = across[at];
      relief[SIDE * SIDE + i] = down[at];
    }
    return { index, x, y, colour, contrast: Math.sqrt(variance), outline, relief, faces };
  });
}

/** The strength of the clearest line that runs along one side of a cell. */
function border(strength: (along: number, depth: number) => number): number {
  const middle = around(4, 1).map((offset) => SIDE / 2 + offset);
  const line = (depth: number): number =>
    quantile(
      middle.map((along) => strength(along, depth)),
      0.3,
    );
  return Math.max(...indices(SIDE / 4).map(line));
}

function blur({ width, height, samples }: Raster): Raster {
  const smear = (values: Float32Array, reach: number): Float32Array =>
    values.map((value, i) => (value + (values[i - reach] ?? 0) + (values[i + reach] ?? 0)) / 3);
  return { width, height, samples: smear(smear(samples, CHANNELS), width * CHANNELS) };
}

function face({ width, samples }: Raster, centre: number): Float32Array {
  const values = new Float32Array(FACE.length * CHANNELS);
  FACE.forEach(({ dx, dy }, point) => {
    const at = (centre + dy * width + dx) * CHANNELS;
    for (let c = 0; c < CHANNELS; c++) values[point * CHANNELS + c] = samples[at + c];
  });
  return values;
}

/**
 * The middle of a face counts most, since a round or pointed block lets the background into the
 * rest. The weight fades over `reach` samples.
 */
export function compare(cells: readonly Cell[], reach: number): Likeness {
  const fading = FACE.map(({ dx, dy }) => Math.exp(-((Math.hypot(dx, dy) / reach) ** 2)));
  const weights = Float32Array.from(fading, (weight) => (0.9 * weight) / mean(fading));
  const errors = new Float32Array(FACE.length);
  const squaredErrors = (a: Float32Array, b: Float32Array, lift: number): void => {
    for (let point = 0, i = 0; point < errors.length; point++, i += CHANNELS) {
      const colour = (a[i + 1] - b[i + 1]) ** 2 + (a[i + 2] - b[i + 2]) ** 2;
      errors[point] = weights[point] * ((a[i] - b[i] - lift) ** 2 + colour);
    }
  };
  const whole = (): number => {
    let total = 0;
    for (let point = 0; point < errors.length; point++) total += errors[point];
    return total / errors.length;
  };
  const uncovered = (): number => mean(errors.sort().subarray(0, (errors.length * 2) / 3));

  const measure = (error: () => number, lighting: number): Likeness["whole"] => {
    const known = new Float32Array(cells.length ** 2).fill(-1);
    return (a, b) => {
      const [first, second] = a.index < b.index ? [a, b] : [b, a];
      const pair = first.index * cells.length + second.index;
      if (known[pair] < 0) {
        const lift = lighting * (first.colour[0] - second.colour[0]);
        let least = Infinity;
        for (const shifted of second.faces) {
          squaredErrors(first.faces[UNSHIFTED], shifted, lift);
          least = Math.min(least, error());
        }
        known[pair] = Math.sqrt(least) / ((a.contrast + b.contrast) / 2 + PLAIN);
      }
      return known[pair];
    };
  };
  // Screens are often lit unevenly, so a part of a difference in overall brightness is forgiven.
  // A cursor changes the overall brightness itself, so there it says nothing about the light.
  return { whole: measure(whole, LIGHTING), uncovered: measure(uncovered, 0) };
}
