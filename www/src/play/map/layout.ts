// Where a chapter's stones lie on the map: in rows, which the trail walks to and fro.

import type { Point } from "../../draw/layout";

export interface TrailLayout {
  height: number;
  stones: Point[];
  /** The room across for each stone and its title. */
  room: number;
  /** The path that leads to each stone, and last the one that leads on to the next chapter. */
  legs: string[];
  /** The places that the last row leaves free. */
  spare: Point[];
}

/** In pixels. A stone with its title needs about this much room. */
const SLOT = { width: 76, height: 104 };
const TOP = 72;
const WIDEST = 1100;
/** The room at each side in which the trail turns. */
const TURN = 12;

export function layOutTrail(count: number, width: number): TrailLayout {
  const used = Math.min(width, WIDEST) - 2 * TURN;
  // Ten levels make a chapter, so rows of five or ten come out even.
  const perRow = [10, 5, 4].find((slots) => slots * SLOT.width <= used) ?? 3;
  const rows = Math.ceil(count / perRow);
  const height = TOP + rows * SLOT.height - 16;
  const heading = (slot: number): number => (Math.floor(slot / perRow) % 2 ? -1 : 1);
  const slots = Array.from({ length: rows * perRow }, (_, slot) => ({
    x: width / 2 + heading(slot) * (((slot % perRow) + 0.5) / perRow - 0.5) * used,
    y: TOP + Math.floor(slot / perRow) * SLOT.height + Math.round(9 * Math.sin(slot * 1.9 + 2)),
  }));
  const stones = slots.slice(0, count);

  const curve = (from: Point, out: number, into: number, to: Point): string =>
    `M${from.x} ${from.y}C${from.x + out} ${from.y} ${to.x - into} ${to.y} ${to.x} ${to.y}`;
  const legs = stones.map((stone, slot) => {
    const pull = heading(slot) * (slot % perRow ? 36 : 56);
    const last = stones[slot - 1];
    if (!last) return curve({ x: -20, y: 20 }, stone.x / 2, stone.x / 2, stone);
    return curve(last, slot % perRow ? pull : -pull, pull, stone);
  });
  const end = stones.at(-1) ?? { x: 0, y: 0 };
  const onwards = end.x + heading(count - 1) * 56;
  legs.push(`M${end.x} ${end.y}Q${onwards} ${end.y} ${onwards} ${height + 20}`);
  return { height, stones, room: used / perRow, legs, spare: slots.slice(count + 1) };
}
