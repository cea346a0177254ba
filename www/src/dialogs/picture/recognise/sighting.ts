/** Reads the board that a stack stands in: its walls, its blocks and their colours. */
import { aligned } from "./align";
import { skylinesOf } from "./blocks";
import { slabsOn } from "./garbage";
import { sortingsOf } from "./kinds";
import type { Screen } from "./margins";
import { mean, range } from "./maths";
import { nameColours } from "./names";
import type { Pyramid } from "./raster";
import { type Scene, sceneOf } from "./scene";
import type { Stack } from "./stacks";
import { trimmed } from "./trim";
import {
  type Cell,
  type Job,
  type Lattice,
  MOST_STRAIN,
  MOVE_THE_BOX,
  type Reading,
  type Rgb,
  type Sighting,
} from "./types";
import { type Placement, placementOf } from "./walls";

const MOST_READINGS = 8;

export function sightingOf(
  pyramid: Pyramid,
  stack: Stack,
  screen: Screen,
  { palette, framed }: Job,
): Sighting {
  const scene = trimmed(sceneOf(pyramid, aligned(pyramid, stack)));
  const placement =
    (framed && framedPlacement(scene, framed)) ?? placementOf(scene, screen, framed);
  const { left, width, rows, wallsSeen } = placement;
  const readings = readingsOf(scene, placement, palette);
  const heights = readings[0].cells.map((column) => column.findLastIndex(Boolean) + 1);
  const cutOff = isCutOff(scene, placement, heights);
  const garbage = slabsOn(scene, left, heights);
  return {
    lattice: { ...scene.frame(left, placement), width, rows },
    wallsSeen,
    cutOff,
    garbage,
    readings,
  };
}

/** Whether the picture ends so close above or below the blocks that more may lie beyond. */
function isCutOff(
  scene: Scene,
  { left, width, rows }: Placement,
  heights: readonly number[],
): boolean {
  return heights.some((height, i) => {
    // As a share of the column's lowest cell, since the picture may also end beside the column.
    const shown = (y: number): number =>
      scene.seen({ x: left + i, y }) / scene.seen({ x: left + i, y: 0 });
    // Move the Box has no frame, so only the ground shows that the lowest row is the floor.
    const lacksGround = width === MOVE_THE_BOX.width && shown(-1) < 0.45;
    return height > 0 && ((height < rows && shown(height) < 0.3) || shown(1) > 1.25 || lacksGround);
  });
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
