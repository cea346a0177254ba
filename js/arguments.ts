// A caller's values on their way into the module. Data crosses as JSON text, and is checked there.

import { MayanError } from "./error.js";
import { call } from "./module.js";
import { MOST } from "./wasm/limits.js";
import type { Json } from "./wasm/mayan.js";

/** Begins a string that only describes a value. src/wasm/argument.rs looks for it. */
const DESCRIPTION_MARK = "\uffff";
/** No name is longer, and an error quotes less. */
const NAME_CHARS = 40;
/** Several times a full board and its longest replay. */
const MOST_VALUES = 20_000;
/** A pack, the deepest argument, nests six deep. */
const MOST_DEPTH = 8;

/** A value as an error message names it. */
function inWords(value: unknown): string {
  if (typeof value === "string") return `"${shortened(value, NAME_CHARS)}"`;
  if (/^(function|symbol|bigint)/.test(typeof value)) return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? `a list of ${value.length}` : "an object";
}

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** The error for a value that is not data, such as a callback, and so is checked on this side. */
export function mismatch(
  code: "bad-value" | "bad-option",
  field: string,
  expected: string,
  value: unknown,
): MayanError {
  const found = inWords(value);
  const message = `${field}: expected ${expected}, not ${found}`;
  return new MayanError({ code, message, field, expected, found });
}

/**
 * `JSON.stringify` would turn NaN into null, leave a function out and throw at a cycle. Here each
 * becomes a description, which the module refuses with the place where it stands.
 */
function stringify(root: unknown, mostValues: number, mostChars: number): Json {
  const parents: unknown[] = [];
  let room = mostValues;

  function replace(this: unknown, _key: string, value: unknown): unknown {
    if (Number.isFinite(value) || typeof value === "boolean" || value === null) return value;
    if (typeof value === "string") return shortened(value, mostChars);
    while (parents.length > 0 && parents.at(-1) !== this) parents.pop();
    // A key that holds `undefined` is as good as left out.
    if (value === undefined && parents.length > 0 && !Array.isArray(this)) return value;
    if (typeof value !== "object") return DESCRIPTION_MARK + inWords(value);
    if (parents.includes(value)) return `${DESCRIPTION_MARK}a value that holds itself`;
    const size = Array.isArray(value) ? value.length : 1;
    if (size > room || parents.length === MOST_DEPTH) return DESCRIPTION_MARK + inWords(value);
    room -= size;
    parents.push(value);
    return value;
  }

  const json = JSON.stringify(root, replace);
  expectShort(json);
  return json as Json;
}

/** A puzzle, a list of moves, a recipe or any other small argument. */
export function toJson(value: unknown): Json {
  return stringify(value, MOST_VALUES, NAME_CHARS);
}

/** A pack, which may be as large as a file. */
export function packToJson(pack: unknown): Json {
  return stringify(pack, MOST.text, MOST.text);
}

/** Measured before it is copied, since the module's memory never shrinks. */
function expectShort({ length }: string | Uint8Array): void {
  if (length <= MOST.text) return;
  const message = `the text is longer than the limit of ${MOST.text / 2 ** 20} MiB`;
  throw new MayanError({ code: "too-large", message });
}

/** A string that may be long. `field` is what an error calls it. */
export function toText(field: string, text: unknown): string {
  if (typeof text !== "string") throw mismatch("bad-value", field, "a string", text);
  expectShort(text);
  return text;
}

/** The text in a file of at most 1 MiB: UTF-8, UTF-16 or GBK. Throws `too-large` or `not-text`. */
export function decodeBytes(bytes: Uint8Array): string {
  expectShort(bytes);
  return call((wasm) => wasm.decodeBytes(bytes));
}

/** A string, or the text in a file's bytes. */
export function textOf(field: string, text: unknown): string {
  return text instanceof Uint8Array ? decodeBytes(text) : toText(field, text);
}
