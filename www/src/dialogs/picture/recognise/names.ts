/** Gives each group of blocks the colour of ours that is most like it, so that red stays red. */
import type { Rgb } from "../job";
import { toYcc } from "./picture";

const VIVID = 85;
const MOST_BOOST = 3;

/** For each tint, a different colour from 1 up: the closest pairs are matched first. */
export function nameColours(tints: readonly number[][], palette: readonly Rgb[]): number[] {
  // Our colours are vivid, and a game's muted greens would otherwise all be nearest to our greys.
  const strongest = Math.max(...tints.map(([, blue, red]) => Math.hypot(blue, red)));
  const boost = Math.min(Math.max(VIVID / strongest, 1), MOST_BOOST);
  const pairs = tints.flatMap(([luma, blue, red], group) =>
    palette.map((rgb, index) => {
      const ours = toYcc(...rgb);
      // People match by hue before brightness.
      const distance = Math.hypot(
        (luma - ours[0]) / 3,
        boost * blue - ours[1],
        boost * red - ours[2],
      );
      return { group, colour: index + 1, distance };
    }),
  );
  const names = tints.map(() => 0);
  for (const { group, colour } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (names[group] === 0 && !names.includes(colour)) names[group] = colour;
  }
  return names;
}
