// Reads an author's puzzle, moves and step. The package's own readers judge them.

import {
  type Draft,
  MayanError,
  type Move,
  type Puzzle,
  parse,
  read,
  type Shared,
  validate,
} from "mayan-puzzle";
import { stillTimeline, type Timeline, timelineOf } from "../model/timeline";
import { badOption, isGiven, jsonOf, readCount, readList, splitItems } from "./values";

export interface Content {
  /** A picture of floating blocks or of a run has none. */
  puzzle: Puzzle | undefined;
  timeline: Timeline;
  /** False if the author said nothing of moves. An empty list of them counts. */
  hasMoves: boolean;
  /** It may be past the last move. */
  step: number;
}

export type ContentSettings = Partial<Record<"puzzle" | "game" | "moves" | "step", unknown>>;

function dataText(field: string, value: unknown): string {
  const text = jsonOf(value);
  if (text === undefined) throw badOption(field, "plain data", value);
  return text;
}

function readShared({ puzzle, game }: ContentSettings): Shared {
  if (typeof puzzle === "string") return parse(puzzle, isGiven(game) ? { game: String(game) } : {});
  if (typeof puzzle !== "object" || !puzzle) throw badOption("puzzle", "text or a puzzle", puzzle);
  return "cells" in puzzle
    ? { puzzle: validate(puzzle as Draft) }
    : parse(dataText("puzzle", puzzle));
}

function readMoves(value: unknown): Move[] {
  const items = readList("moves", value, splitItems);
  if (items.length === 0) return [];
  const written = items.every((item) => typeof item === "string");
  const reading = written
    ? read(items.join("\n"), { from: "moves" })
    : read(dataText("moves", items));
  if (reading.kind !== "moves") throw badOption("moves", "a list of moves", value);
  return reading.moves;
}

export function readContent(settings: ContentSettings): Content {
  const shared = readShared(settings);
  const own = isGiven(settings.moves);
  const moves = own ? readMoves(settings.moves) : shared.moves;
  // A link's step belongs to the link's moves.
  const step = readCount("step", settings.step ?? (own ? 0 : (shared.step ?? 0)));
  const { puzzle } = shared;
  return { puzzle, timeline: timelineOf(puzzle, moves), hasMoves: moves !== undefined, step };
}

/** Like `readContent`, but a draft may show the middle of a move, where blocks float or line up. */
export function readPicture(settings: ContentSettings): Content {
  try {
    return readContent(settings);
  } catch (error) {
    const { cells }: Partial<Draft> = Object(settings.puzzle);
    const unsettled = error instanceof MayanError && ["floating", "run"].includes(error.code);
    if (!cells || !unsettled || readMoves(settings.moves).length > 0) throw error;
    return { puzzle: undefined, timeline: stillTimeline(cells), hasMoves: false, step: 0 };
  }
}
