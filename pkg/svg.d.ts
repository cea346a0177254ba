import type { Dir, Draft, Move, Puzzle, Shared } from "mayan-puzzle";

/**
 * Text in any format, a link or its code, or the objects that `parse` gives. A still picture also
 * takes a draft whose blocks float or stand in a run.
 */
export type PuzzleSource = string | Puzzle | Shared | Draft;

/** A ring around a cell or, with `dir`, an arrow from it. */
export interface Mark {
  x: number;
  y: number;
  dir?: Dir;
  /** Yellow, unless given. */
  colour?: "yellow" | "red" | "green" | "blue" | "white";
  /** Shows it only after this many moves. */
  step?: number;
}

export interface SvgOptions {
  /** Moves, or text such as `"2 1 right; 3 0 left"`. The next one gets an arrow. */
  moves?: readonly Move[] | string;
  /** How many of the moves are played. */
  step?: number;
  /** Light, unless given. */
  theme?: "light" | "dark";
  coordinates?: boolean;
  /** Shows each colour's number. */
  numbers?: boolean;
  /** Leaves out the empty rows at the top. */
  crop?: boolean;
  /** Marks, or text such as `"2 0; 1 0 right red @1"`. */
  marks?: readonly Mark[] | string;
}

/** A board as an SVG file that refers to nothing outside itself. Await `init()` first. */
export function toSvg(puzzle: PuzzleSource, options?: SvgOptions): string;
