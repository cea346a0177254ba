/** Cuts a tile for each colour out of the picture, so that the board looks like the player's game. */
import type { Cell } from "mayan-puzzle";
import { COLOURS } from "../../draw/tile";
import type { BoardPicture } from "../../model/picture";
import type { Cells } from "../../model/timeline";
import type { Image } from "./image";
import type { Lattice } from "./recognise/types";

/** In pixels. Tiles are stored with each recent board, so they are kept to a few kilobytes. */
const TILE_SIDE = 96;
const JPEG_QUALITY = 0.8;
const COMPARED_SIDE = 16;
/** The share of a cell that is left out on each side, where a grid line or a neighbour may show. */
const INSET = 0.03;

export function tilesOf(image: Image, lattice: Lattice, cells: Cells): BoardPicture["tiles"] {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return [];
  const across = (lattice.right - lattice.left) / lattice.width;
  const down = (lattice.bottom - lattice.top) / lattice.rows;
  const draw = ({ x, y }: Cell, side: number): void => {
    context.canvas.width = context.canvas.height = side;
    context.imageSmoothingQuality = "high";
    const left = lattice.left + (x + INSET) * across;
    const top = lattice.bottom - (y + 1 - INSET) * down;
    const kept = 1 - 2 * INSET;
    context.drawImage(image.canvas, left, top, kept * across, kept * down, 0, 0, side, side);
  };
  const isWhole = ({ x, y }: Cell): boolean =>
    lattice.left + (x + 0.3) * across > 0 &&
    lattice.left + (x + 0.7) * across < image.canvas.width &&
    lattice.bottom - (y + 0.7) * down > 0;

  return Array.from({ length: COLOURS }, (_, index) => {
    const blocks = cells
      .flatMap((column, x) =>
        column.flatMap((colour, y) => (colour === index + 1 ? [{ x, y }] : [])),
      )
      .filter(isWhole);
    const pixels = blocks.map((block) => {
      draw(block, COMPARED_SIDE);
      return context.getImageData(0, 0, COMPARED_SIDE, COMPARED_SIDE).data;
    });
    // The block that is most like the others is the one without a cursor or an arrow over it.
    const oddness = pixels.map((own) => pixels.reduce((sum, other) => sum + apart(own, other), 0));
    const usual = blocks[oddness.indexOf(Math.min(...oddness))];
    if (!usual) return null;
    draw(usual, TILE_SIDE);
    return context.canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  });
}

function apart(a: Uint8ClampedArray, b: Uint8ClampedArray): number {
  return a.reduce((sum, value, at) => sum + Math.abs(value - (b[at] ?? 0)), 0);
}
