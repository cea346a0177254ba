/** The addresses that Share hands out. They are built from the state, never from the address bar. */
import { encode, type Shared } from "mayan-puzzle";
import { boardLayout } from "../../draw/layout";
import { tag } from "../../draw/markup";
import type { Size } from "../../model/timeline";
import { linkTo } from "../../platform/address";

/** What a link opens as: the replay, the board alone, or the board in Play. */
export type Opening = "replay" | "board" | "challenge";

/** What goes out: only a replay gives the moves away. `step` is where it opens. */
export function contentOf({ puzzle, moves }: Shared, opening: Opening, step: number): Shared {
  if (opening !== "replay" || !moves?.length) return { puzzle };
  return step > 0 ? { puzzle, moves, step } : { puzzle, moves };
}

export function linkOf(content: Shared, opening: Opening): string {
  return linkTo({ page: opening === "challenge" ? "play" : "solve", code: encode(content) });
}

const FRAME_WIDTH = 320;
/** The player's margins and the rows under its board, in pixels. */
const MARGINS = 16;
const CONTROLS = 96;

/** The HTML that puts the compact player in another page. */
export function snippetOf(content: Shared, size: Size, title: string): string {
  const source = new URL(`embed.html#${encode(content)}`, linkTo({ page: "solve" })).href;
  const board = boardLayout(size);
  const height = ((FRAME_WIDTH - MARGINS) * board.height) / board.width + CONTROLS;
  const attributes = {
    src: source,
    title,
    width: FRAME_WIDTH,
    height: Math.min(2 * FRAME_WIDTH, Math.round(height)),
    loading: "lazy",
    style: "border:0;border-radius:12px;max-width:100%",
  };
  return `<${tag("iframe", attributes)}></iframe>`;
}
