/** Tells a game's board from lettering, bricks and wallpaper, by what was read in it. */
import { mean, ramp, share } from "./maths";
import { type Cell, type Frame, RUN, type Sighting } from "./types";

interface Block extends Cell {
  readonly colour: number;
}

/** From this many blocks on, a board that repeats every other cell is unlikely to be a level. */
const CHEQUERED_FROM = 16;

/** From 0 to 1, how much a sighting is like a board. `within` is the part that was searched. */
export function plausibility({ wallsSeen, lattice, readings }: Sighting, within: Frame): number {
  const [{ cells, unclear }] = readings;
  const blocks = cells.flatMap((column, x) =>
    column.flatMap((colour, y) => (colour > 0 ? [{ x, y, colour }] : [])),
  );
  if (blocks.length < RUN) return 0;
  // A level has no runs, and three or more of each colour. Chance likenesses come in pairs.
  const oddness = ({ x, y, colour }: Block): number => {
    const isBetween = (dx: number, dy: number): boolean =>
      cells[x - dx]?.[y - dy] === colour && cells[x + dx]?.[y + dy] === colour;
    const count = blocks.filter((other) => other.colour === colour).length;
    return isBetween(1, 0) || isBetween(0, 1) ? 1 : ramp(count, RUN, 1);
  };
  const repeats = ({ x, y, colour }: Block): boolean =>
    [cells[x + 2]?.[y], cells[x][y + 2]].every((other) => !other || other === colour);
  const isChequered = blocks.length >= CHEQUERED_FROM && share(blocks, repeats) > 0.9;
  // With no walls to show for it, something small is more likely a line of text.
  const size =
    (lattice.right - lattice.left) /
    Math.min(within.right - within.left, within.bottom - within.top);
  const bounded = wallsSeen ? 1 : 0.15 + 0.25 * ramp(size, 0.25, 0.4);
  const clear = 1 - Math.min(unclear.length / blocks.length, 1) / 3;
  return bounded * (1 - mean(blocks.map(oddness))) * clear * (isChequered ? 0.2 : 1);
}
