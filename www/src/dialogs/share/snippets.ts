// The HTML that puts a board in another page.

import { encode, MayanError, type Puzzle, parse, type Shared, write } from "mayan-puzzle";
import { boardLayout } from "../../draw/layout";
import { tag } from "../../draw/markup";
import type { Size } from "../../model/timeline";
import { scriptTag, siteFile } from "../../ui/snippet";
import type { Opening } from "./links";

/** A replay with no moves would solve itself, and so give the answer away. */
const MODES = { replay: undefined, board: "still", challenge: "play" };

/** A text that an author can edit, if there is one that reads back as the very same puzzle. */
function readableText(puzzle: Puzzle): string | undefined {
  for (const format of ["grid", "contest"] as const) {
    try {
      const text = write({ puzzle }, format);
      if (encode(parse(text)) === encode({ puzzle })) return text;
    } catch (error) {
      if (!(error instanceof MayanError)) throw error;
    }
  }
  return undefined;
}

export function elementSnippet({ puzzle, moves, step }: Shared, opening: Opening): string {
  const text = readableText(puzzle);
  const start = tag("mayan-board", {
    puzzle: text ? undefined : encode({ puzzle }),
    mode: MODES[opening],
    moves: moves?.map(({ x, y, dir }) => `${x} ${y} ${dir}`).join("; "),
    step,
  });
  return `${scriptTag()}\n<${start}>${text ? `\n${text}` : ""}</mayan-board>`;
}

const FRAME_WIDTH = 320;
/** The player's margins and the rows under its board, in pixels. */
const MARGINS = 16;
const CONTROLS = 96;

export function frameSnippet(content: Shared, opening: Opening, size: Size, title: string): string {
  const query = opening === "challenge" ? "?mode=play" : "";
  const board = boardLayout(size);
  const height = ((FRAME_WIDTH - MARGINS) * board.height) / board.width + CONTROLS;
  const attributes = {
    src: siteFile(`embed.html${query}#${encode(content)}`),
    title,
    width: FRAME_WIDTH,
    height: Math.min(2 * FRAME_WIDTH, Math.round(height)),
    loading: "lazy",
    style: "border:0;border-radius:12px;max-width:100%",
  };
  return `<${tag("iframe", attributes)}></iframe>`;
}
