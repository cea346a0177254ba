// Reads a text for the page, and words what the user should know about how it was read.

import { type Format, type Game, type Reading, read } from "mayan-puzzle";
import { GAMES, gameOf } from "../../model/draft";
import { cellsSize } from "../../model/timeline";
import { draft } from "../../state/document";
import { settings } from "../../state/settings";
import { errorCode, errorText } from "../../ui/text/errors";
import { gameName } from "../../ui/text/game";
import { t } from "./strings";

export interface How {
  game?: Game;
  from?: Format;
  /** The name of the file that it came from. */
  title?: string;
}

export type BoardReading = Extract<Reading, { kind: "board" }>;

/** The faults that reading for another game may mend. */
const GAME_FAULTS = ["too-wide", "too-tall", "too-few-columns", "grey-block"];

export function dependsOnGame(error: unknown): boolean {
  return GAME_FAULTS.includes(errorCode(error) ?? "");
}

export function tryReading(text: string, { game, from }: How = {}): Reading | undefined {
  try {
    return read(text, { game, from });
  } catch {
    return undefined;
  }
}

/** Reads for the sister game that was last chosen, unless the text is plainly not of its size. */
export function readText(text: string, { game, from }: How): Reading {
  const chosen = gameOf(draft.peek());
  if (game || chosen === "mayan" || chosen !== settings.peek().game) {
    return read(text, { game, from });
  }
  const own = tryReading(text, { from });
  try {
    const reading = read(text, { game: chosen, from });
    // Rows filled up with spaces fit a narrower game too.
    const isWider = own?.kind === "board" && own.guessed && own.game === "move-the-box";
    return isWider && reading.format === "grid" ? own : reading;
  } catch (error) {
    if (!dependsOnGame(error) || errorCode(error) === "grey-block") throw error;
    return read(text, { from });
  }
}

/** The games, but for this one, whose board the text can be read as. */
export function otherGames(text: string, taken: Game | undefined, from?: Format): Game[] {
  return GAMES.filter((game) => game !== taken && tryReading(text, { game, from }) !== undefined);
}

/** Whether the board was written in Panel Attack's digits, each of which stands for a colour. */
export function hasPanelDigits(text: string, { game, format }: BoardReading): boolean {
  if (game !== "panel-de-pon") return false;
  if (format === "json") return !text.includes('"columns"');
  return format === "stack" || (format === "grid" && /[1-8]/.test(text.trim().slice(-12)));
}

export function remarksOn({ format, game, draft, doubt, fault, flipped }: BoardReading): string {
  const { width, rows } = cellsSize(draft.cells);
  const name = game ? gameName(game) : "";
  const remarks = [
    format === "grid" && t.readAs(name, width, rows, draft.verticalSwaps === true),
    doubt && (doubt.ignored ? t.takenForTitle : t.takenForRow)(doubt.line, doubt.text),
    fault && errorText(fault),
    flipped && t.upsideDown,
  ];
  return remarks.filter(Boolean).join(" ");
}
