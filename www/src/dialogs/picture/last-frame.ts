/** The last frame drawn by hand. A game's next level is nearly always in the same place. */
import { isRecord } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import type { Frame, Lattice } from "./recognise/types";

interface Remembered extends Frame {
  /** The sizes of the picture and of the board that it was drawn for, as "900x2000 7x9". */
  readonly fits: string;
}

function readRemembered(data: unknown): Remembered | undefined {
  if (!isRecord(data) || typeof data.fits !== "string") return undefined;
  const edges = [data.left, data.top, data.right, data.bottom];
  if (!edges.every((edge) => typeof edge === "number" && Number.isFinite(edge))) return undefined;
  const [left = 0, top = 0, right = 0, bottom = 0] = edges as number[];
  return { fits: data.fits, left, top, right, bottom };
}

const last = stored<Remembered | undefined>("screenshot.frame", undefined, readRemembered);

export function remember(picture: HTMLCanvasElement, { width, rows, ...frame }: Lattice): void {
  last.update(() => ({ fits: `${picture.width}x${picture.height} ${width}x${rows}`, ...frame }));
}

/** Only a place to start from: the reader follows the blocks above any frame. */
export function recall(picture: HTMLCanvasElement): Lattice | undefined {
  const { fits, ...frame } = last.peek() ?? { fits: "" };
  const [, pixels, width, rows] = /^(\S+) ([1-9])x([1-9]|1[0-2])$/.exec(fits) ?? [];
  if (pixels !== `${picture.width}x${picture.height}` || !("left" in frame)) return undefined;
  return { ...frame, width: Number(width), rows: Number(rows) };
}
