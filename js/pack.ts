import { packToJson, textOf } from "./arguments.js";
import { runJob } from "./jobs.js";
import { call } from "./module.js";
import type { JobOptions } from "./options.js";
import type { Pack, Verification } from "./wasm/mayan.js";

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
  return runJob(() => ({ verify: { pack: packToJson(pack) } }), options);
}
