/** What passes between the dialog and the recogniser. */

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

/** A frame divided into equal cells. */
export interface Lattice extends Frame {
  readonly width: number;
  readonly rows: number;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Job {
  /** Roughly where the board is, and its size. Each edge may be off by a quarter of a cell. */
  readonly drawn: Lattice;
  /** Our own colours, from 1 up. Each group of blocks takes the one that is most like it. */
  readonly palette: readonly Rgb[];
  /** How many colours there are, if the user has said so. */
  readonly colours?: number | undefined;
}

export interface Recognised {
  /** Columns from the left, each bottom-up and as tall as the board; 0 is empty. */
  readonly cells: number[][];
  /** Where the cells were found. It has fewer rows than the board if the frame stops short. */
  readonly lattice: Lattice;
}
