/** The two corners that frame a board on a picture, in the picture's pixels. */
import type { Point } from "../../draw/layout";
import type { Size } from "../../model/timeline";
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import type { Frame } from "./job";

/** Opposite corners, in either order. */
export type Corners = readonly [Point, Point];

interface Extent {
  readonly width: number;
  readonly height: number;
}

/** With fewer pixels to a cell there is nothing to tell blocks apart by. */
const LEAST_CELL = 4;

export function frameOf([a, b]: Corners): Frame {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

export function cornersOf({ left, top, right, bottom }: Frame): Corners {
  return [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
}

export function isLargeEnough({ left, top, right, bottom }: Frame, { width }: Size): boolean {
  return right - left >= LEAST_CELL * width && bottom - top >= LEAST_CELL;
}

/** The rows that a frame holds: all of them, unless it is clearly too low for that. */
export function rowsIn({ left, top, right, bottom }: Frame, { width, rows }: Size): number {
  const square = ((bottom - top) * width) / Math.max(right - left, 1);
  return square > 0.84 * rows ? rows : Math.max(1, Math.round(square));
}

/** The largest board of square cells that fits in the middle of the picture. */
export function centred(picture: Extent, { width, rows }: Size): Corners {
  const cell = Math.min(picture.width / width, picture.height / rows);
  const [left, top] = [(picture.width - width * cell) / 2, (picture.height - rows * cell) / 2];
  return cornersOf({ left, top, right: picture.width - left, bottom: picture.height - top });
}

interface Remembered extends Frame {
  /** The sizes of the picture and the board that it was drawn for. */
  readonly fits: string;
}

export function readRemembered(data: unknown): Remembered | undefined {
  if (!isRecord(data) || typeof data.fits !== "string") return undefined;
  const edges = [data.left, data.top, data.right, data.bottom];
  if (!edges.every((edge) => typeof edge === "number" && Number.isFinite(edge))) return undefined;
  const [left = 0, top = 0, right = 0, bottom = 0] = edges as number[];
  return { fits: data.fits, left, top, right, bottom };
}

const last = stored<Remembered | undefined>("screenshot.frame", undefined, readRemembered);

function sizesOf(picture: Extent, board: Size): string {
  return `${picture.width}x${picture.height} ${board.width}x${board.rows}`;
}

/** The next level of a game is nearly always in the same place on the same screen. */
export function remember(picture: Extent, board: Size, corners: Corners): void {
  last.update(() => ({ fits: sizesOf(picture, board), ...frameOf(corners) }));
}

export function recall(picture: Extent, board: Size): Corners | undefined {
  const frame = last.peek();
  return frame?.fits === sizesOf(picture, board) ? cornersOf(frame) : undefined;
}
