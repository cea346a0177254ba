// The package's "mayan-puzzle/svg". Its published types are in types/svg.d.ts.

import { WORDS } from "../board/words";
import { drawBoard, type Look, layoutOf } from "../draw/board";
import { svgOf } from "../draw/svg";
import { themes } from "../draw/theme";
import { isRecord } from "../model/untrusted";
import { readPicture } from "./content";
import { marksOverlay, readMarks, rowsInUse } from "./marks";
import type { PuzzleSource, SvgOptions } from "./types/svg";
import { badOption, checkKeys, readChoice, readCount, readFlag } from "./values";

const OPTIONS = ["moves", "step", "theme", "coordinates", "numbers", "crop", "marks"] as const;

export function toSvg(puzzle: PuzzleSource, options: SvgOptions = {}): string {
  if (!isRecord(options)) throw badOption("options", "an object", options);
  checkKeys("options", options, OPTIONS);
  const { timeline, step } = readPicture({ puzzle, moves: options.moves, step: options.step });
  const time = timeline.stops[readCount("step", step, timeline.stops.length)] ?? 0;
  const marks = readMarks(options.marks, timeline.size);
  const look: Look = {
    theme: themes[readChoice("theme", options.theme, ["light", "dark"])],
    coordinates: readFlag(options.coordinates),
    numbers: readFlag(options.numbers),
    crop: readFlag(options.crop) ? rowsInUse(timeline, marks) : undefined,
    arrow: "next",
    overlay: marksOverlay(marks, step),
  };
  return svgOf({
    ...layoutOf(timeline, look),
    title: WORDS.en.picture(timeline.size.width, timeline.size.rows),
    draw: (surface) => drawBoard(surface, timeline, time, look),
  });
}
