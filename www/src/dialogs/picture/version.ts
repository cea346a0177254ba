/** A board as read from a picture, with what the user has said about it since. */
import type { Cell } from "mayan-puzzle";
import { countBlocks } from "../../model/draft";
import { colourAt, topOf } from "../../model/edits";
import { type Cells, type Size, sameCell } from "../../model/timeline";
import { rowsIn } from "./corners";
import type { Lattice } from "./recognise/types";
import { type Candidate, choose, coloursIn, type Doubt, flawOf } from "./weigh";

export interface Version {
  readonly candidate: Candidate;
  /** The level's own number of moves, which picks among the readings. */
  readonly moves?: number | undefined;
  /** The board's size and first column, if the user has changed them. */
  readonly walls?: Size & { readonly left: number };
  /** Corrections, in the candidate's columns so that moving the walls leaves them on their blocks. */
  readonly painted: readonly (Cell & { readonly colour: number })[];
  /** How many rows the user has framed. */
  readonly framedRows?: number;
}

/** What a version comes to. */
export interface Outcome {
  readonly cells: Cells;
  readonly lattice: Lattice;
  /** The rows worth showing. Corrections do not change them, so that cells stay where they are. */
  readonly rowsInView: number;
  /** The colours as read. */
  readonly found: readonly number[];
  readonly doubts: readonly (Doubt | "empty" | "outside")[];
  readonly doubtful: readonly Cell[];
}

function grid({ width, rows }: Size, at: (cell: Cell) => number): number[][] {
  return Array.from({ length: width }, (_, x) =>
    Array.from({ length: rows }, (_, y) => at({ x, y })),
  );
}

export function wallsOf({ walls, candidate }: Version): Size & { left: number } {
  return walls ?? { left: 0, width: candidate.lattice.width, rows: candidate.lattice.rows };
}

export function outcomeOf(version: Version): Outcome {
  const { candidate, painted, framedRows = 0 } = version;
  const { left, ...size } = wallsOf(version);
  const choice = choose(candidate, version.moves);
  const paintAt = (cell: Cell): number | undefined =>
    painted.findLast((at) => sameCell(at, cell))?.colour;
  const held = (cell: Cell): number => paintAt(cell) ?? colourAt(choice.reading.cells, cell);
  const cells = grid(size, ({ x, y }) => held({ x: x + left, y }));
  const doubtful = choice.doubtful
    .filter((cell) => paintAt(cell) === undefined)
    .map(({ x, y }) => ({ x: x - left, y }))
    .filter(({ x, y }) => cells[x]?.[y] !== undefined);

  const isUntouched = painted.length === 0 && !version.walls;
  const stands = (doubt: Doubt): boolean =>
    choice.doubts.includes(doubt) && (doubt === "walls" ? !version.walls : isUntouched);
  const blocks = countBlocks(cells);
  const doubts = [
    blocks === 0 && "empty",
    blocks < countBlocks(grid(candidate.lattice, held)) && "outside",
    stands("garbage") && "garbage",
    doubtful.length > 0 && "cells",
    ...(["walls", "cutOff"] as const).filter(stands),
    flawOf(cells),
    stands("moves") && "moves",
  ] as const;

  const tallest = Math.max(
    ...candidate.readings.flatMap(({ cells }) => cells.map((_, x) => topOf(cells, x))),
  );
  const wanted = Math.max(tallest + 2, framedRows, ...choice.doubtful.map(({ y }) => y + 1));
  return {
    cells,
    lattice: moved(candidate.lattice, left, size),
    rowsInView: Math.min(wanted, size.rows),
    found: coloursIn(choice.reading.cells),
    doubts: doubts.filter((doubt) => typeof doubt === "string"),
    doubtful,
  };
}

/** A lattice of the same cells and floor, but another size and first column. */
export function moved(lattice: Lattice, first: number, { width, rows }: Size): Lattice {
  const across = (lattice.right - lattice.left) / lattice.width;
  const down = (lattice.bottom - lattice.top) / lattice.rows;
  const left = lattice.left + first * across;
  const { bottom } = lattice;
  return { left, right: left + width * across, top: bottom - rows * down, bottom, width, rows };
}

export function withPaint(version: Version, { x, y }: Cell, colour: number): Version {
  return { ...version, painted: [...version.painted, { x: x + wallsOf(version).left, y, colour }] };
}

/** Another game's board, with the blocks in its middle. */
export function withSize(version: Version, size: Size): Version {
  const { cells } = choose(version.candidate, version.moves).reading;
  const used = cells.map((_, x) => topOf(cells, x) > 0);
  const left = Math.ceil((used.indexOf(true) + used.lastIndexOf(true) + 1 - size.width) / 2);
  const isAsRead = size.width === cells.length || !used.includes(true);
  return { ...version, walls: { ...size, left: isAsRead ? 0 : left } };
}

export function withWallsMoved(version: Version, by: number): Version {
  const walls = wallsOf(version);
  return { ...version, walls: { ...walls, left: walls.left + by } };
}

/** An empty board on a frame in which nothing was found, for the user to fill in. */
export function blankOn(framed: Lattice): Candidate {
  const lattice = moved({ ...framed, rows: rowsIn(framed, framed) }, 0, framed);
  const cells = grid(framed, () => 0);
  const reading = { cells, strain: 0, unclear: [], flaw: undefined, shortest: undefined };
  return { lattice, wallsSeen: true, cutOff: false, garbage: [], readings: [reading] };
}
