/** What passes between the dialog and the reader. */

/** Pixels as a canvas gives them: rows from the top, four bytes (RGBA) a pixel. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle on a picture, in pixels. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Size {
  readonly width: number;
  readonly rows: number;
}

/** A frame divided into equal cells. It may reach beyond the picture. */
export interface Lattice extends Frame, Size {}

/** A column from the left, and a row from the floor. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The cells of columns that have these heights. */
export function cellsUnder(heights: readonly number[]): Cell[] {
  return heights.flatMap((height, x) => Array.from({ length: height }, (_, y) => ({ x, y })));
}

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Job {
  /** Our own colours, from 1 up. Each kind of block takes the one that is most like it. */
  readonly palette: readonly Rgb[];
  /** What the user has framed, either a whole board or only its blocks, and that board's size. */
  readonly framed?: Lattice | undefined;
}

/** One way to read a board's cells. */
export interface Reading {
  /** Columns from the left, each bottom-up and as tall as the board; 0 is empty. */
  readonly cells: number[][];
  /** How much worse it fits the pixels than the best reading: 0 no worse, 1 clearly worse. */
  readonly strain: number;
  /** The cells whose look alone does not settle what they hold. */
  readonly unclear: readonly Cell[];
}

/** A reading with more strain than this is dropped. */
export const MOST_STRAIN = 1.6;

/** A board that was found in a picture. */
export interface Sighting {
  readonly lattice: Lattice;
  /** False if nothing shows where the walls are, so that the game and the columns are a guess. */
  readonly wallsSeen: boolean;
  /** Whether the picture ends so near the blocks that some may be missing. */
  readonly cutOff: boolean;
  /** The lowest cells of what looks like Panel de Pon's garbage. Readings leave them empty. */
  readonly garbage: readonly Cell[];
  /** At least one, the least strained first. */
  readonly readings: readonly Reading[];
}

export const MAYAN: Size = { width: 5, rows: 7 };
export const MOVE_THE_BOX: Size = { width: 7, rows: 9 };
export const PANEL_DE_PON: Size = { width: 6, rows: 12 };
/** The largest board that the rules allow. */
export const LARGEST: Size = { width: 9, rows: 12 };
/** The length of a line that clears. */
export const RUN = 3;
