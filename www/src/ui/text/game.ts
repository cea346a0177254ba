// The board's words, in the page's language.

import type { Dir, Move } from "mayan-puzzle";
import * as board from "../../board/words";
import { language } from "./language";

export { placeName } from "../../board/words";

export function boardWords(): board.Words {
  return board.WORDS[language.value];
}

export function colourName(colour: number): string {
  return board.colourName(boardWords(), colour);
}

export function cellName(colour: number): string {
  return board.cellName(boardWords(), colour);
}

export function dirName(dir: Dir): string {
  return boardWords().dirs[dir];
}

export function describeMove(move: Move, colour: number): string {
  return board.describeMove(boardWords(), move, colour);
}

/** The same in both languages. */
const GAME_NAMES: Record<string, string> = {
  mayan: "Mayan",
  "move-the-box": "Move the Box",
  "panel-de-pon": "Panel de Pon",
};

export function gameName(name: string): string {
  return GAME_NAMES[name] ?? name;
}
