import { type Signal, signal } from "@preact/signals";

/** The version of all stored data. A reader for each earlier version must stay. */
const VERSION = 1;

type Area = "localStorage" | "sessionStorage";

/**
 * Turns stored data, which may be anything at all, into a value, or gives up.
 * One that can save only a part of it calls `skipped`.
 */
export type Reader<T> = (data: unknown, skipped?: () => void) => T | undefined;

/** While it is set, `stored` reads nothing: some readers need the module, which is on its way. */
export const storageWaits = signal(false);

/** Set once the browser has refused to keep something. */
export const storageFailed = signal(false);

/** Set once something that was kept has turned out to be unreadable. */
export const storageDamaged = signal(false);

/** Whether a value is an object whose keys can be read. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a text that may be left out. */
export const readText: Reader<string> = (data, skipped) => {
  if (typeof data === "string") return data;
  if (data !== undefined) skipped?.();
  return undefined;
};

/** Reads a list, keeping the items that can be read. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (data, skipped) => {
    if (!Array.isArray(data)) return undefined;
    const items = data.map((item) => read(item, skipped)).filter((item) => item !== undefined);
    if (items.length < data.length) skipped?.();
    return items;
  };
}

function unwrap<T>(text: string, read: Reader<T>, skipped: () => void): T | undefined {
  try {
    const envelope: unknown = JSON.parse(text);
    return isRecord(envelope) && envelope.v === VERSION ? read(envelope.data, skipped) : undefined;
  } catch {
    return undefined;
  }
}

/** Even naming `localStorage` throws where site data is blocked. */
function textAt(key: string, area: Area): string | null {
  try {
    return globalThis[area].getItem(`mayan.${key}`);
  } catch {
    return null;
  }
}

function putText(key: string, text: string, area: Area): boolean {
  try {
    globalThis[area].setItem(`mayan.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** Reads a key. What cannot be read is copied aside, so that the next write does not destroy it. */
export function load<T>(key: string, read: Reader<T>, area: Area = "localStorage"): T | undefined {
  const text = textAt(key, area);
  if (text === null) return undefined;
  const setAside = (): void => {
    if (textAt(`${key}.unreadable`, area) === text) return;
    putText(`${key}.unreadable`, text, area);
    storageDamaged.value = true;
  };
  const value = unwrap(text, read, setAside);
  if (value === undefined) setAside();
  return value;
}

/** Writes a key, and says whether the browser kept it. */
export function save(key: string, data: unknown, area: Area = "localStorage"): boolean {
  const kept = putText(key, JSON.stringify({ v: VERSION, data }), area);
  if (!kept) storageFailed.value = true;
  return kept;
}

export interface Stored<T> extends Signal<T> {
  /** Changes the value as it is stored now, which another tab may have written a moment ago. */
  update(change: (value: T) => T): void;
}

/** A signal that is kept in the browser and shared between tabs, or in memory if that fails. */
export function stored<T>(key: string, fallback: T, read: Reader<T>): Stored<T> {
  let known = fallback;
  let onlyInMemory = false;
  const state = signal(known);
  state.subscribe((value) => {
    if (value === known) return;
    known = value;
    onlyInMemory = !save(key, value);
  });
  const refresh = (): void => {
    if (onlyInMemory || storageWaits.peek()) return;
    known = load(key, read) ?? known;
    state.value = known;
  };
  storageWaits.subscribe(refresh);
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === `mayan.${key}`) refresh();
  });
  return Object.assign(state, {
    update(change: (value: T) => T): void {
      state.value = change(onlyInMemory ? state.peek() : (load(key, read) ?? state.peek()));
    },
  });
}
