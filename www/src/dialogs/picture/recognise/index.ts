/** Finds the boards in a picture and reads them. It knows no game's artwork, and has no DOM. */
import { skylinesOf } from "./blocks";
import { sortingsOf } from "./kinds";
import { mean, range, share } from "./maths";
import { nameColours } from "./names";
import { isNear, type Lead, leadsIn } from "./pitch";
import { type Pyramid, pyramidOf } from "./raster";
import { SMALLEST_CELL } from "./repeats";
import { type Scene, sceneOf } from "./scene";
import { type Stack, stacksIn } from "./stacks";
import {
  type Cell,
  type Frame,
  type Job,
  type Lattice,
  MOST_STRAIN,
  MOVE_THE_BOX,
  type Picture,
  type Reading,
  type Rgb,
  RUN,
  type Sighting,
} from "./types";
import { type Placement, placementOf } from "./walls";

const MOST_BOARDS = 6;
const MOST_READINGS = 8;
/** How many stacks are read in full only to be dropped for a better one in the same place. */
const MOST_RETRIES = 4;
/** A second board must score this share of the first; more if its cells are of another size. */
const RIVAL = { samePitch: 0.25, otherPitch: 0.75 };

interface Scored {
  readonly stack: Stack;
  readonly sighting: Sighting;
  /** The stack's score, less for whatever is odd about its reading. */
  readonly score: number;
}

/** The boards in a picture, the most convincing first. With a frame, at most the one in it. */
export function findBoards(picture: Picture, { palette, framed }: Job): Sighting[] {
  const pyramid = pyramidOf(picture);
  const within = framed ?? { left: 0, top: 0, right: picture.width, bottom: picture.height };
  const leads = withExpected(leadsIn(pyramid, within), within, framed);
  let kept: Scored[] = [];
  let tries = 0;
  for (const stack of stacksIn(pyramid, leads, within)) {
    if (tries - kept.length > MOST_RETRIES || kept.length === MOST_BOARDS) break;
    // Stacks come best first, so one with the same cells as a board in its place is a worse view of it.
    const isOutdone = inPlaceOf(kept, stack).some(
      (other) => other.score >= stack.score || isNear(other.stack, stack, 0.04),
    );
    if (isOutdone || !isRival(kept, stack, stack.score)) continue;
    tries++;
    const sighting = sightingOf(pyramid, stack, palette, framed);
    const score = stack.score * plausibility(sighting);
    const replaced = inPlaceOf(kept, sighting.lattice);
    if (score === 0 || replaced.some((other) => other.score >= score)) continue;
    kept = [...kept.filter((other) => !replaced.includes(other)), { stack, sighting, score }];
    kept.sort((a, b) => b.score - a.score);
  }
  // Between walls of its own, a second board is offered however odd its blocks are.
  return kept
    .filter(({ stack, sighting, score }) =>
      isRival(kept, stack, sighting.wallsSeen ? stack.score : score),
    )
    .slice(0, framed ? 1 : MOST_BOARDS)
    .map(({ sighting }) => sighting);
}

function inPlaceOf(boards: readonly Scored[], frame: Frame): Scored[] {
  return boards.filter(({ sighting }) => overlap(frame, sighting.lattice) > 0.3);
}

/** Whether a stack with a score is good enough to be offered beside the best board. */
function isRival([first]: readonly Scored[], stack: Stack, score: number): boolean {
  if (!first) return true;
  return (
    score >= first.score * (isNear(stack, first.stack, 0.04) ? RIVAL.samePitch : RIVAL.otherPitch)
  );
}

/** From 0 to 1, how much what was read is like a game's board. */
function plausibility({ wallsSeen, readings: [{ cells, unclear }] }: Sighting): number {
  const blocks = cells.flatMap((column, x) =>
    column.flatMap((colour, y) => (colour > 0 ? [{ x, y, colour }] : [])),
  );
  if (blocks.length < RUN) return 0;
  const odd = share(blocks, ({ x, y, colour }) => {
    const isBetween = (dx: number, dy: number): boolean =>
      cells[x - dx]?.[y - dy] === colour && cells[x + dx]?.[y + dy] === colour;
    return (
      isBetween(1, 0) ||
      isBetween(0, 1) ||
      blocks.filter((other) => other.colour === colour).length === 1
    );
  });
  const clear = 1 - Math.min(unclear.length / blocks.length, 1) / 3;
  return (wallsSeen ? 1 : 0.4) * (1 - odd) * clear;
}

/** Adds the pitch of a board that is as wide as the frame, for blocks that have too few corners. */
function withExpected(
  leads: Lead[],
  { left, top, right, bottom }: Frame,
  framed?: Lattice,
): Lead[] {
  const across = (right - left) / (framed ?? MOVE_THE_BOX).width;
  const rows = Math.max(Math.round((bottom - top) / across), 1);
  const downs = framed ? [across, (bottom - top) / rows, (bottom - top) / framed.rows] : [across];
  const points = range(0, 14).flatMap((x) =>
    range(0, 6).map((y) => ({
      x: left + ((x + 0.5) * (right - left)) / 14,
      y: Math.max(bottom - ((y + (framed ? 0.5 : 2.5)) * across) / 2, top),
    })),
  );
  const all = [...leads];
  for (const down of downs) {
    const lead = { across, down, points };
    const isPlausible =
      Math.min(across, down) >= SMALLEST_CELL && isNear(lead, { across, down: across }, 0.3);
    if (isPlausible && !all.some((other) => isNear(other, lead, 0.02))) all.push(lead);
  }
  return all;
}

/** The share of the smaller frame that lies in the other. */
function overlap(a: Frame, b: Frame): number {
  const wide = Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0);
  const high = Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
  return (wide * high) / Math.min(...[a, b].map((f) => (f.right - f.left) * (f.bottom - f.top)));
}

function sightingOf(
  pyramid: Pyramid,
  stack: Stack,
  palette: readonly Rgb[],
  framed?: Lattice,
): Sighting {
  const scene = sceneOf(pyramid, stack);
  const placement = (framed && framedPlacement(scene, framed)) ?? placementOf(scene, framed);
  const { left, width, rows, wallsSeen } = placement;
  const readings = readingsOf(scene, placement, palette);
  const heights = readings[0].cells.map((column) => column.findLastIndex(Boolean) + 1);
  const isHidden = (cell: Cell): boolean => scene.seen(cell) < 0.3 * scene.seen({ ...cell, y: 0 });
  const cutOff = heights.some((y, x) => y > 0 && y < rows && isHidden({ x: left + x, y }));
  return { lattice: { ...scene.frame(left, placement), width, rows }, wallsSeen, cutOff, readings };
}

/** The board that the user has framed, if the frame is as wide as a whole one. */
function framedPlacement(
  scene: Scene,
  { left, right, width, rows }: Lattice,
): Placement | undefined {
  const { across } = scene.view;
  if (Math.abs((right - left) / across - width) > 0.6) return undefined;
  const first = ((left + right) / 2 - scene.frame(0, { width, rows }).left) / across - width / 2;
  return { left: Math.round(first), width, rows, wallsSeen: true };
}

function readingsOf(scene: Scene, placement: Placement, palette: readonly Rgb[]): Reading[] {
  const { left, width, rows } = placement;
  const options = skylinesOf(scene, placement)
    .flatMap((skyline) =>
      sortingsOf(skyline.blocks, scene.face, palette.length).map(({ kinds, strain, unclear }) => ({
        kinds,
        strain: strain + skyline.strain,
        unclear: [...unclear, ...skyline.unclear],
      })),
    )
    .filter(({ strain }) => strain < MOST_STRAIN)
    .sort((a, b) => a.strain - b.strain);
  const readings = new Map<string, Reading>();
  for (const { kinds, strain, unclear } of options) {
    const colours = nameColours(
      kinds.map((kind) => tintOf(scene, kind)),
      palette,
    );
    const cells = range(0, width).map(() => range(0, rows).fill(0));
    kinds.forEach((kind, i) => {
      for (const { x, y } of kind) cells[x - left][y] = colours[i];
    });
    const key = patternOf(cells);
    if (!readings.has(key))
      readings.set(key, {
        cells,
        strain,
        unclear: unclear.map(({ x, y }) => ({ x: x - left, y })),
      });
    if (readings.size === MOST_READINGS) break;
  }
  return [...readings.values()];
}

function tintOf(scene: Scene, kind: readonly Cell[]): number[] {
  return range(0, 3).map((channel) =>
    mean(kind.map((cell) => scene.square(cell).face.colour[channel])),
  );
}

/** The same text for boards that differ only in what their colours are called. */
function patternOf(cells: readonly (readonly number[])[]): string {
  const all = cells.flat();
  return all.map((colour) => (colour === 0 ? "" : all.indexOf(colour))).join();
}
