/** The two corners that frame a board on a picture, in the picture's pixels. */
import type { Point } from "../../draw/layout";
import type { Size } from "../../model/timeline";
import type { Frame } from "./recognise/types";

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

/** A frame in the middle of the picture, clear of its edges so that the corners are easy to take. */
export function centred({ width, height }: Extent): Corners {
  return cornersOf({
    left: 0.15 * width,
    top: 0.15 * height,
    right: 0.85 * width,
    bottom: 0.85 * height,
  });
}

/** The part of a frame that lies in the picture. */
export function within(picture: Extent, { left, top, right, bottom }: Frame): Frame {
  return {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, picture.width),
    bottom: Math.min(bottom, picture.height),
  };
}

/** Where a frame lies on the picture, as CSS. */
export function styleOf({ width, height }: Extent, frame: Frame): Record<string, string> {
  return {
    left: `${(100 * frame.left) / width}%`,
    top: `${(100 * frame.top) / height}%`,
    width: `${(100 * (frame.right - frame.left)) / width}%`,
    height: `${(100 * (frame.bottom - frame.top)) / height}%`,
  };
}
