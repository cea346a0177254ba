// Reads an author's plain settings, which come as attributes' text or as properties of any type.

import { MayanError } from "mayan-puzzle";

/** The most characters in a list of moves, marks or captions. */
const MOST_TEXT = 100_000;
/** The most items in such a list: a caption for each of 999 moves, and one for the end. */
const MOST_ITEMS = 1000;
const MOST_QUOTED = 40;

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** Nothing for a value that JSON cannot hold, such as one that contains itself. */
export function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

function quoted(value: unknown): string {
  const isPlain = typeof value !== "string" && Object(value) !== value;
  const text = isPlain ? String(value) : (jsonOf(value) ?? `this ${typeof value}`);
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

export function badOption(field: string, expected: string, value: unknown): MayanError {
  const found = quoted(value);
  const message = `${field}: expected ${expected}, not ${found}`;
  return new MayanError({ code: "bad-option", message, field, expected, found });
}

/** One of the choices, of which the first is the default. */
export function readChoice<T extends string>(
  field: string,
  value: unknown,
  choices: readonly [T, ...T[]],
): T {
  if (!isGiven(value)) return choices[0];
  const choice = choices.find(
    (choice) => typeof value === "string" && choice === value.toLowerCase(),
  );
  if (!choice) throw badOption(field, `one of ${choices.join(", ")}`, value);
  return choice;
}

/** Refuses a key that would be passed over, since it is most likely a misspelt one. */
export function checkKeys(field: string, value: object, keys: readonly string[]): void {
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw badOption(field, `one of ${keys.join(", ")}`, unknown);
}

/** An attribute is on if it is there. React 18 and templates write one that is off as "false". */
export function readFlag(value: unknown): boolean {
  return value === "" || (Boolean(value) && value !== "false");
}

/** A whole number from 0, and below `end` if there is one. */
export function readCount(field: string, value: unknown, end = Infinity): number {
  const count = typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof count === "number" && Number.isInteger(count) && count >= 0 && count < end) {
    return count;
  }
  throw badOption(field, `a whole number from 0${end < Infinity ? ` to ${end - 1}` : ""}`, value);
}

function checkLength(field: string, length: number): void {
  if (length > MOST_TEXT) throw badOption(field, `at most ${MOST_TEXT} characters`, length);
}

/** A list as it is, or from its JSON, or from text whose items `split` parts. */
export function readList(
  field: string,
  value: unknown,
  split: (text: string) => string[],
): unknown[] {
  let list = value ?? [];
  if (typeof value === "string") {
    checkLength(field, value.length);
    try {
      list = /^\s*\[\s*["{\]]/.test(value) ? JSON.parse(value) : split(value);
    } catch {
      throw badOption(field, "a list in valid JSON", value);
    }
  }
  if (!Array.isArray(list)) throw badOption(field, "a list or text", value);
  if (list.length > MOST_ITEMS) throw badOption(field, `at most ${MOST_ITEMS} items`, list.length);
  const texts = list.filter((item) => typeof item === "string");
  checkLength(
    field,
    texts.reduce((length, text) => length + text.length, 0),
  );
  // This turns the holes of a sparse array, which `map` would skip, into items.
  return [...list];
}

/** Parts `"0 0 right; 1 0 left"`. A comma also parts two items, but not the numbers of one. */
export function splitItems(text: string): string[] {
  const items = text.split(/[;；\n]|[,，](?= *\d+ +\d)/);
  return items.map((item) => item.trim()).filter(Boolean);
}

export function readCaptions(value: unknown): string[] {
  return readList("captions", value, (text) => text.split("|")).map((caption, index) => {
    if (typeof caption === "string" || !isGiven(caption)) return String(caption ?? "").trim();
    throw badOption(`captions[${index}]`, "text", caption);
  });
}
