/**
 * Snaps a roughly drawn frame to the blocks. Outlines repeat once a cell, which gives the pitch,
 * and they lie evenly on both sides of a border between cells, which gives the offset.
 */

import type { Lattice, Picture } from "../job";
import { around, best, indices, mean, sum } from "./maths";
import { edges, rasterise, SIDE } from "./picture";

const MARGIN = SIDE / 2;
/** How far off an edge of the frame may be, in samples. */
const SLACK = 0.3 * SIDE;
const STRETCH_LEAD = 0.2;
/** What a pitch loses for moving an edge of the frame by all of `SLACK`. */
const PITCH_COST = 0.04;
/** An offset counts for less the larger it is, and for nothing at this many samples. */
const FURTHEST_OFFSET = 9;
/** The row at which edges count half as much as on the floor. */
const HALF_WEIGHT_ROW = 2.5;

/** Where the cells start and end along one axis, in cells of the lattice that was searched. */
interface Fit {
  readonly from: number;
  readonly to: number;
  /** How well the picture repeats at that pitch. */
  readonly score: number;
}

/**
 * The lattice that fits the picture best near the one drawn. Some games show no top edge to aim
 * for, so square cells counted from the bottom are tried too: the result may have fewer rows.
 */
export function align(picture: Picture, drawn: Lattice): Lattice {
  const across = fitAxis(picture, drawn, "x", SLACK);
  const pitch = (drawn.right - drawn.left) / drawn.width;
  const left = drawn.left + across.from * pitch;
  const right = drawn.left + across.to * pitch;

  const side = (right - left) / drawn.width;
  const rows = Math.min(Math.max(Math.round((drawn.bottom - drawn.top) / side), 1), drawn.rows);
  const stretched = alignRows(picture, { ...drawn, left, right }, SLACK);
  const square = alignRows(
    picture,
    { ...drawn, left, right, rows, top: drawn.bottom - rows * side },
    0,
  );
  // Most games have square cells: if the frame agrees with that, a stretch must fit far better.
  const agrees = Math.abs(drawn.bottom - drawn.top - drawn.rows * side) < side / 2;
  const lead = stretched.score - square.score;
  return lead > (agrees ? STRETCH_LEAD : 0) ? stretched.lattice : square.lattice;
}

function alignRows(
  picture: Picture,
  lattice: Lattice,
  stretch: number,
): { lattice: Lattice; score: number } {
  const { from, to, score } = fitAxis(picture, lattice, "y", stretch);
  const pitch = (lattice.bottom - lattice.top) / lattice.rows;
  const top = lattice.top + from * pitch;
  return { lattice: { ...lattice, top, bottom: lattice.top + to * pitch }, score };
}

/** Fits one axis. Each end may move by `stretch` samples apart from the other. */
function fitAxis(picture: Picture, lattice: Lattice, axis: "x" | "y", stretch: number): Fit {
  const cells = axis === "x" ? lattice.width : lattice.rows;
  const lines = edgeLines(picture, lattice, axis);
  const echo = autocorrelation(lines, Math.min(cells, 5) * SIDE + MARGIN);
  const lags = indices(Math.min(cells - 1, 4)).map((index) => index + 1);
  const repeats = (pitch: number): number => mean(lags.map((lag) => at(echo, lag * pitch)));
  const pitches = around((2 * stretch) / cells, 0.02).map((change) => SIDE + change);
  const cost = (pitch: number): number => PITCH_COST * (((pitch - SIDE) * cells) / SLACK) ** 2;
  const pitch = best(pitches, (pitch) => repeats(pitch) - cost(pitch));

  // Blocks lie at the bottom, so rows are counted from there; columns from the middle.
  const spare = cells * (SIDE - pitch);
  const start = MARGIN + (axis === "x" ? spare / 2 : spare);
  const profile = Float32Array.from(lines[0], (_, i) => sum(lines.map((line) => line[i])));
  const folded = (offset: number): number =>
    sum(indices(cells).map((cell) => at(profile, start + cell * pitch + offset - 0.5)));
  const evenness = (offset: number): number =>
    sum(around(SIDE / 2 - 1, 0.5).map((t) => folded(offset + t) * folded(offset - t)));
  const nearness = (offset: number): number => 1 - (offset / FURTHEST_OFFSET) ** 2;
  const offset = best(around(SLACK, 0.25), (offset) => evenness(offset) * nearness(offset));
  const from = (start + offset - MARGIN) / SIDE;
  return { from, to: from + (cells * pitch) / SIDE, score: repeats(pitch) };
}

/** Edge strength along every other line of samples, less its local mean: peaks, not busyness. */
function edgeLines(picture: Picture, lattice: Lattice, axis: "x" | "y"): Float32Array[] {
  const raster = rasterise(picture, lattice, MARGIN);
  const strength = edges(raster, axis);
  const { width, height } = raster;
  // Blocks lie at the bottom, and what repeats higher up is more likely the background.
  for (let y = 0; y < height; y++) {
    const weight = 1 / (1 + ((height - y) / (HALF_WEIGHT_ROW * SIDE)) ** 2);
    for (let i = y * width; i < (y + 1) * width; i++) strength[i] = weight * strength[i] ** 1.5;
  }
  const [length, count, along, apart] =
    axis === "x" ? [width, height, 1, width] : [height, width, width, 1];
  return indices((count - 2 * MARGIN) / 2).map((index) => {
    const first = (MARGIN + 2 * index) * apart;
    const totals = new Float32Array(length + 1);
    for (let i = 0; i < length; i++) totals[i + 1] = totals[i] + strength[first + i * along];
    const line = new Float32Array(length);
    for (let i = 1; i < length - 1; i++) {
      const from = Math.max(i - SIDE / 4, 1);
      const to = Math.min(i + SIDE / 4 + 1, length - 1);
      line[i] = strength[first + i * along] - (totals[to] - totals[from]) / (to - from);
    }
    return line;
  });
}

/** How much the lines resemble themselves at each shift, where 1 is exactly. */
function autocorrelation(lines: readonly Float32Array[], lags: number): Float32Array {
  const echo = new Float32Array(lags);
  for (const line of lines) {
    for (let lag = 0; lag < lags; lag++) {
      let total = 0;
      for (let i = lag; i < line.length; i++) total += line[i] * line[i - lag];
      echo[lag] += total;
    }
  }
  const whole = echo[0] || 1;
  return echo.map((value) => value / whole);
}

/** Reads between samples along a Catmull-Rom curve, which can peak between two of them. */
function at(values: Float32Array, position: number): number {
  const i = Math.floor(position);
  const t = position - i;
  const [a, b, c, d] = [values[i - 1] ?? 0, values[i] ?? 0, values[i + 1] ?? 0, values[i + 2] ?? 0];
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
