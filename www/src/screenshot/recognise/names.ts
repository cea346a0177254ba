/** Gives each group of blocks the colour of ours that is most like it, so that red stays red. */
import type { Rgb } from "../job";
import { toYcc } from "./picture";

/** For each tint, a different colour from 1 up: the closest pairs are matched first. */
export function nameColours(tints: readonly number[][], palette: readonly Rgb[]): number[] {
  const pairs = tints.flatMap(([luma, blue, red], group) =>
    palette.map((rgb, index) => {
      const ours = toYcc(...rgb);
      // People match by hue before brightness.
      const distance = Math.hypot((luma - ours[0]) / 3, blue - ours[1], red - ours[2]);
      return { group, colour: index + 1, distance };
    }),
  );
  const names = tints.map(() => 0);
  for (const { group, colour } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (names[group] === 0 && !names.includes(colour)) names[group] = colour;
  }
  return names;
}
