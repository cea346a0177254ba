import { MayanError } from "./error.js";
import type { Json } from "./wasm/mayan.js";
/** The error for a value that is not data, such as a callback, and so is checked on this side. */
export declare function mismatch(code: "bad-value" | "bad-option", field: string, expected: string, value: unknown): MayanError;
/** A puzzle, a list of moves, a recipe or any other small argument. */
export declare function toJson(value: unknown): Json;
/** A pack, which may be as large as a file. */
export declare function packToJson(pack: unknown): Json;
/** A string that may be long. `field` is what an error calls it. */
export declare function toText(field: string, text: unknown): string;
/** The text in a file of at most 1 MiB: UTF-8, UTF-16 or GBK. Throws `too-large` or `not-text`. */
export declare function decodeBytes(bytes: Uint8Array): string;
/** A string, or the text in a file's bytes. */
export declare function textOf(field: string, text: unknown): string;
