// The browser's storage. What it refuses to keep lasts in memory until the tab closes.

import { computed, type Signal, signal, untracked } from "@preact/signals";
import { isRecord, type Reader } from "../model/untrusted";

/** The version of all stored data. A reader for each earlier version must stay. */
const VERSION = 1;
const PREFIX = "mayan.";
/** The keys that hold what someone has made or earned, and not just preferences or a last visit. */
const PRECIOUS = /^(boards|play\.(progress|packs|drafts?)|contest\..*)$/;

type Area = "localStorage" | "sessionStorage";

const trouble = signal({ failed: false, damaged: false });
const refused = new Map<string, string>();
/** How each open store reads its key again. */
const reloads = new Map<string, () => void>();
let persistenceAsked = false;

/** Set once the browser has refused to keep something. */
export const storageFailed = computed(() => trouble.value.failed);

/** Set once something that was kept has turned out to be unreadable. */
export const storageDamaged = computed(() => trouble.value.damaged);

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
    return refused.get(key) ?? globalThis[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function putText(key: string, text: string, area: Area): boolean {
  try {
    globalThis[area].setItem(PREFIX + key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

/** Safari deletes a site's storage after a week without a visit, unless this is granted. */
function askToPersist(): void {
  if (persistenceAsked) return;
  persistenceAsked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}

/** Reads a key. What cannot be read is copied aside, so that the next write does not destroy it. */
export function load<T>(key: string, read: Reader<T>, area: Area = "localStorage"): T | undefined {
  const text = textAt(key, area);
  if (text === null) return undefined;
  const setAside = (): void => {
    if (textAt(`${key}.unreadable`, area) === text) return;
    putText(`${key}.unreadable`, text, area);
    trouble.value = { ...trouble.peek(), damaged: true };
  };
  const value = unwrap(text, read, setAside);
  if (value === undefined) setAside();
  return value;
}

/** Writes a key, and says whether the browser kept it. */
export function save(key: string, data: unknown, area: Area = "localStorage"): boolean {
  const kept = putText(key, JSON.stringify({ v: VERSION, data }), area);
  if (!kept) trouble.value = { ...trouble.peek(), failed: true };
  else if (PRECIOUS.test(key)) askToPersist();
  return kept;
}

/** Makes the store of a key, if it is open, read what was written past it. */
export function reload(key: string): void {
  reloads.get(key)?.();
}

/** Keeps the open stores up to date with what other tabs write. */
export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) reload(key.slice(PREFIX.length));
  });
}

export interface Stored<T> {
  readonly value: T;
  peek(): T;
  /**
   * Changes the value as it is stored now, which another tab may have written a moment ago.
   * Says whether the browser kept the result.
   */
  update(change: (value: T) => T): boolean;
}

/** A signal that is kept in the browser and shared between tabs. It reads nothing until used. */
export function stored<T>(key: string, fallback: T, read: Reader<T>): Stored<T> {
  let state: Signal<T> | undefined;

  function open(): Signal<T> {
    if (state) return state;
    const opened = signal(untracked(() => load(key, read)) ?? fallback);
    reloads.set(key, () => {
      opened.value = load(key, read) ?? opened.peek();
    });
    state = opened;
    return opened;
  }

  return {
    get value() {
      return open().value;
    },
    peek: () => open().peek(),
    update(change) {
      const changed = change(load(key, read) ?? open().peek());
      const kept = save(key, changed);
      open().value = changed;
      return kept;
    },
  };
}
