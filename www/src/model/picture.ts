import type { Answer } from "mayan-puzzle";
import { isRecord, type Reader } from "./untrusted";

/** What a board keeps of the picture that it was read from. */
export interface BoardPicture {
  /** A `data:` address of each colour's tile, colour 1 first. A colour may have none. */
  tiles: (string | null)[];
  /** The level's own number of moves, if the user has given it. */
  moves?: number;
}

export const readPicture: Reader<BoardPicture> = (data) => {
  if (!isRecord(data) || !Array.isArray(data.tiles)) return undefined;
  const isTile = (tile: unknown): boolean =>
    typeof tile === "string" && /^data:image\/(png|jpeg);base64,[\w+/=]+$/.test(tile);
  if (!data.tiles.every((tile) => tile === null || isTile(tile))) return undefined;
  const moves = Number.isInteger(data.moves) ? Number(data.moves) : undefined;
  return { tiles: data.tiles, moves };
};

/** The games' levels take no more moves than this, with few exceptions. */
export const LEVEL_MOVES = 5;

/** Whether what is proven of a board rules out that its level takes `moves` moves at the least. */
export function contradicts(answer: Answer, moves: number): boolean {
  if (answer.status === "unsolvable" || (answer.lowerBound ?? 0) > moves) return true;
  if (answer.status !== "solved") return false;
  return answer.moves.length < moves || (answer.optimal === true && answer.moves.length > moves);
}
