// Small tools for painting pictures point by point. A colour is [red, green, blue], 0 to 255.

import { seeded as numbers } from "../random";

/** A seeded generator that also makes colours. */
export function seeded(seed) {
  const random = numbers(seed);
  const { between } = random;
  const colour = () => hsl(between(0, 360), between(0.1, 0.8), between(0.15, 0.8));
  return { ...random, colour };
}

export const WHITE = [255, 255, 255];
export const BLACK = [0, 0, 0];
export const mix = (a, b, t) => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
  a[2] + (b[2] - a[2]) * t,
];
export const shade = (colour, by) => mix(colour, by > 0 ? WHITE : BLACK, Math.abs(by));
export const fraction = (value) => value - Math.floor(value);

export function hsl(hue, saturation, light) {
  const reach = saturation * Math.min(light, 1 - light);
  return [0, 8, 4].map((n) => {
    const k = (n + hue / 30) % 12;
    return 255 * (light - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
  });
}

/** A fixed number from 0 up to 1 for each pair of integers. */
export function hash(x, y) {
  let h = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  h = Math.imul(h ^ (h >>> 13), 1274126177);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1. */
export function noise(x, y) {
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const ease = (t) => t * t * (3 - 2 * t);
  const [u, v] = [ease(x - i), ease(y - j)];
  const row = (j) => hash(i, j) * (1 - u) + hash(i + 1, j) * u;
  return row(j) * (1 - v) + row(j + 1) * v;
}

export const clouds = (x, y) =>
  (4 * noise(x, y) + 2 * noise(2.3 * x, 2.3 * y) + noise(5 * x, 5 * y)) / 7;

const { abs, hypot, max, atan2, cos } = Math;

/** Ten shapes, each a test of whether a point of the square from -1 to 1 is inside. */
export const SHAPES = [
  (x, y) => hypot(x, y) < 0.8,
  (x, y) => abs(x) + abs(y) < 1,
  (x, y) => y < 0.7 && abs(x) < (y + 0.9) * 0.55,
  (x, y) => y > -0.7 && abs(x) < (0.9 - y) * 0.55,
  (x, y) => hypot(x, y) < 0.65 + 0.35 * cos(5 * atan2(x, -y)),
  (x, y) => hypot(x, 1.15 * y + 0.7 * abs(x) - 0.25) < 0.85,
  (x, y) => max(abs(x), abs(y)) < 0.9 && Math.min(abs(x), abs(y)) < 0.25,
  (x, y) => abs(hypot(x, y) - 0.72) < 0.2,
  (x, y) => abs(abs(x) - abs(y)) < 0.3 && max(abs(x), abs(y)) < 0.85,
  (x, y) => abs(abs(y) - 0.5) < 0.22 && abs(x) < 0.9,
];

const DIGITS = [0x2c97, 0x73e7, 0x73cf, 0x5bc9, 0x79cf, 0x79ef, 0x7249, 0x7bef, 0x7bcf, 0x7b6f];

/** Whether a point of the square from -1 to 1 is on a digit of a 3 × 5 font. */
export function onDigit(digit, x, y) {
  if (abs(x) >= 0.6 || abs(y) >= 1) return false;
  const bit = Math.floor((y + 1) * 2.5) * 3 + Math.floor((x + 0.6) * 2.5);
  return (DIGITS[digit] >> (14 - bit)) & 1;
}

/** A picture whose every pixel has the colour `colourAt(x, y)`. */
export function painted(width, height, colourAt) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++)
    data.set(colourAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}
