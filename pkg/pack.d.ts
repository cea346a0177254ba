import type { JobOptions } from "./options.js";
import type { Pack, Verification } from "./wasm/mayan.js";
/**
 * The pack in a file's text or bytes, a link or a code, with each puzzle's defaults filled in. Any
 * other text throws `not-a-pack`.
 */
export declare function readPack(text: string | Uint8Array): Pack;
/** Checks a pack, and gives the text of its file. */
export declare function writePack(pack: Pack): string;
/** The part of a pack's link after "#". */
export declare function encodePack(pack: Pack): string;
/** Proves each level's shortest length, counts its solutions, rates it and looks for duplicates. */
export declare function verifyPack(pack: Pack, options?: JobOptions<Verification>): Promise<Verification>;
