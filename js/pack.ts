import { packToJson, textOf } from "./arguments.js";
import { runJob } from "./jobs.js";
import { call } from "./module.js";
import type { JobOptions } from "./options.js";
import type { Puzzle, Verification } from "./wasm/mayan.js";

/** One puzzle of a pack. */
export interface Level {
  /** At most 200 characters. */
  title: string;
  /** Neighbouring levels with the same name here form a chapter. At most 200 characters. */
  chapter?: string;
  /** A tip to show with the level. At most 1,000 characters. */
  note?: string;
  /** Its limit is read as "at most". */
  puzzle: Puzzle;
}

/** A title, an author and titled levels. Its texts are plain text, never markup. */
export interface Pack {
  format: "mayan-pack";
  version: 1;
  /** At most 200 characters. */
  title: string;
  /** At most 200 characters. */
  author: string;
  /** 1 to 500, in the order of play. */
  levels: Level[];
  /** By language tag, then by any text of the pack: what to show in its place. */
  translations?: Record<string, Record<string, string>>;
}

/**
 * The pack in a file's text or bytes, a link or a code, with each puzzle's defaults filled in. Any
 * other text throws `not-a-pack`.
 */
export function readPack(text: string | Uint8Array): Pack {
  return JSON.parse(call((wasm) => wasm.readPack(textOf("text", text))));
}

/** Checks a pack, and gives the text of its file. */
export function writePack(pack: Pack): string {
  return call((wasm) => wasm.writePack(packToJson(pack)));
}

/** The part of a pack's link after "#". */
export function encodePack(pack: Pack): string {
  return call((wasm) => wasm.encodePack(packToJson(pack)));
}

/** Proves each level's shortest length, counts its solutions, rates it and looks for duplicates. */
export function verifyPack(pack: Pack, options?: JobOptions<Verification>): Promise<Verification> {
  return runJob(() => ({ type: "verify", pack: packToJson(pack) }), options);
}
