// An author's rings and arrows.

import type { Dir } from "mayan-puzzle";
import type { Look } from "../draw/board";
import { type Crop, usedPart } from "../draw/layout";
import { drawArrow, drawMark } from "../draw/marks";
import type { Size, Timeline } from "../model/timeline";
import { isRecord } from "../model/untrusted";
import type { Mark } from "./types/svg";
import {
  badOption,
  checkKeys,
  isGiven,
  readChoice,
  readCount,
  readList,
  splitItems,
} from "./values";

const COLOURS = ["yellow", "red", "green", "blue", "white"] as const;
const INKS: Record<(typeof COLOURS)[number], string> = {
  yellow: "#ffd84d",
  red: "#ff5a4d",
  green: "#5fe39a",
  blue: "#6cc4ff",
  white: "#ffffff",
};
const DIRS = ["right", "left", "up", "down"] as const satisfies Dir[];
const KEYS = ["x", "y", "dir", "colour", "step"];
const CONTEST_DIRS: Record<string, Dir | undefined> = { "1": "right", "-1": "left" };
const WRITTEN =
  /^(\d+)[\s,]+(\d+)(?:[\s,]+(right|left|up|down|-?1))?(?:\s+([a-z]+))?(?:\s*@(\d+))?$/i;

function fieldsOf(field: string, item: unknown): Record<string, unknown> {
  if (isRecord(item)) {
    checkKeys(field, item, KEYS);
    return item;
  }
  const match = typeof item === "string" && WRITTEN.exec(item);
  if (!match) throw badOption(field, '"x y", then perhaps a direction, a colour and "@step"', item);
  const [, x, y, dir, colour, step] = match;
  return { x, y, dir: CONTEST_DIRS[dir ?? ""] ?? dir, colour, step };
}

export function readMarks(value: unknown, { width, rows }: Size): Mark[] {
  return readList("marks", value, splitItems).map((item, index) => {
    const field = `marks[${index}]`;
    const { x, y, dir, colour, step } = fieldsOf(field, item);
    return {
      x: readCount(`${field}.x`, x, width),
      y: readCount(`${field}.y`, y, rows),
      dir: isGiven(dir) ? readChoice(`${field}.dir`, dir, DIRS) : undefined,
      colour: readChoice(`${field}.colour`, colour, COLOURS),
      step: isGiven(step) ? readCount(`${field}.step`, step) : undefined,
    };
  });
}

/** Draws the marks that belong to the board at rest after `step` moves, and those of no step. */
export function marksOverlay(marks: Mark[], step: number | undefined): Look["overlay"] {
  const shown = marks.filter((mark) => mark.step === undefined || mark.step === step);
  return (surface, layout) => {
    for (const { x, y, dir, colour = "yellow" } of shown) {
      if (dir) drawArrow(surface, layout, { x, y, dir }, INKS[colour]);
      else drawMark(surface, layout, { x, y, kind: "hint", ink: INKS[colour] });
    }
  };
}

/** The rows that hold a block or a mark. No move raises a board's top, so play stays inside them. */
export function rowsInUse(timeline: Timeline, marks: Mark[]): Crop {
  const rows = Math.max(usedPart(timeline).rows, ...marks.map(({ y }) => y + 1));
  return { x: 0, width: timeline.size.width, rows };
}
