/** Finds a phone's screen between plain margins, such as the black bars of a video. */
import { range, share, thinned } from "./maths";
import { CHANNELS, type Raster } from "./raster";
import type { Frame } from "./types";

/** The picture's own left and right edges, if it has no margins. */
export type Screen = Pick<Frame, "left" | "right">;

/** How much compression may change a channel of a plain colour. */
const PLAIN = 14;
const ROWS_SAMPLED = 60;

export function screenOf({ width, height, samples }: Raster): Screen {
  const rows = thinned(range(0, height), ROWS_SAMPLED);
  const at = (x: number, y: number): number => (y * width + x) * CHANNELS;
  const isLike = (a: number, b: number): boolean =>
    range(0, CHANNELS).every((i) => Math.abs(samples[a + i] - samples[b + i]) < PLAIN);
  // A caption or a toolbar may cross the margin, so most of a column is enough.
  const isMargin = (x: number, edge: number): boolean =>
    share(rows, (y) => isLike(at(x, y), at(edge, height >> 1))) > 0.75;
  let [left, right] = [0, width];
  while (left < right && isMargin(left, 0)) left++;
  while (left < right && isMargin(right - 1, width - 1)) right--;
  return left < right ? { left, right } : { left: 0, right: width };
}
