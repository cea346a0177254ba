// One file with all that someone has made or earned. Restoring it adds, and never takes away.
// It is a `mayan-boards` file with one more key, so the first release reads its boards too.

import { isRecord } from "../model/untrusted";
import { workOf } from "../model/work";
import { load, reload, save } from "../platform/storage";
import { addBoards, boards, readNamed } from "./boards";

const FILE = { format: "mayan-boards", version: 1 } as const;

/** The most that a file may take. A browser stores 5 million characters, of up to 3 bytes each. */
export const MOST_BACKUP_MIB = 16;

/** A file's data joined with what is stored here, or the reason why there is none to store. */
type Merged = { data: unknown } | "unreadable" | "empty" | "taken";

/** Either value may be anything at all, and nothing may be stored here yet. */
type Merge = (here: unknown, filed: unknown) => Merged;

/** An item is here already if any one of its identities is. */
function lists(...identities: ((item: unknown) => unknown)[]): Merge {
  return (here = [], filed) => {
    if (!Array.isArray(filed)) return "unreadable";
    if (filed.length === 0) return "empty";
    if (!Array.isArray(here)) return "taken";
    const known = identities.map((identity) => new Set(here.map(identity)));
    const isKnown = (item: unknown): boolean =>
      identities.some((identity, index) => known[index]?.has(identity(item)));
    return { data: [...here, ...filed.filter((item) => !isKnown(item))] };
  };
}

const bestResults: Merge = (here = {}, filed) => {
  if (!isRecord(filed)) return "unreadable";
  if (!isRecord(here)) return "taken";
  const better = Object.entries(filed).flatMap(([level, theirs]) => {
    const ours = here[level];
    if (!isRecord(ours) || typeof ours.moves !== "number") return [[level, theirs]];
    if (!isRecord(theirs) || typeof theirs.moves !== "number") return [];
    const moves = Math.min(ours.moves, theirs.moves);
    return [[level, { ...theirs, ...ours, moves, unaided: ours.unaided || theirs.unaided }]];
  });
  return { data: { ...here, ...Object.fromEntries(better) } };
};

/**
 * There is room for one only, so the file's takes the place of an empty one and of no other.
 * `lengthOf` gives 0 for data that holds no work, and nothing for data of the wrong shape.
 */
function single(lengthOf: (data: unknown) => number | undefined): Merge {
  return (here, filed) => {
    const length = lengthOf(filed);
    if (!length) return length === 0 ? "empty" : "unreadable";
    const isFree = !lengthOf(here) || JSON.stringify(here) === JSON.stringify(filed);
    return isFree ? { data: filed } : "taken";
  };
}

const idOf = (item: unknown): unknown => Object(item).id;

/** The stored keys that a backup holds besides the boards. Their own stores check each item. */
const MERGES = {
  "play.progress": bestResults,
  "play.packs": lists(idOf, (item) => JSON.stringify(Object(item).pack)),
  "play.games": lists((item) => Object(item).key),
  "play.seen": lists((item) => item),
  "play.drafts": lists(idOf),
  "play.draft": single((draft) =>
    isRecord(draft) && Array.isArray(draft.levels)
      ? draft.levels.length + (draft.title ? 1 : 0)
      : undefined,
  ),
  "contest.program": single((text) => (typeof text === "string" ? text.length : undefined)),
} satisfies Record<string, Merge>;

export type BackupKey = keyof typeof MERGES;

const KEYS = Object.keys(MERGES) as BackupKey[];

function storedAt(key: string): unknown {
  return load(key, (data) => data);
}

export function writeBackup(): string {
  const list = boards.peek().map((board) => ({ name: board.name, ...workOf(board) }));
  const stored = Object.fromEntries(KEYS.map((key) => [key, storedAt(key)]));
  return `${JSON.stringify({ ...FILE, boards: list, stored })}\n`;
}

/** The file in a text, if that claims to be a backup. One that is too large is not parsed. */
export function backupIn(text: string): Record<string, unknown> | "too-large" | undefined {
  if (!text.includes(`"${FILE.format}"`)) return undefined;
  if (new Blob([text]).size > MOST_BACKUP_MIB * 2 ** 20) return "too-large";
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) && data.format === FILE.format ? data : undefined;
  } catch {
    return undefined;
  }
}

export interface Restored {
  /** How many boards were new, and how many were here already. */
  added: number;
  known: number;
  /** The places in the file, from 1, of the boards that cannot be read. */
  unreadable: number[];
  merged: BackupKey[];
  /** What could not be joined with what is here, and so was left as it is. */
  left: BackupKey[];
  /** What the file holds in a shape that cannot be read. */
  damaged: BackupKey[];
  /** Whether the browser kept all of it. */
  kept: boolean;
}

/** Gives nothing, and changes nothing, if the file is damaged or of a later version. */
export function restoreBackup(file: Record<string, unknown>): Restored | undefined {
  const { version, boards: list, stored = {} } = file;
  if (version !== FILE.version || !Array.isArray(list) || !isRecord(stored)) return undefined;
  const all = list.map((board) => readNamed(board));
  const found = all.filter((board) => board !== undefined);
  const { count, kept } = addBoards(found);
  const unreadable = all.flatMap((board, index) => (board ? [] : [index + 1]));
  const known = found.length - count;
  const restored: Restored = {
    added: count,
    known,
    unreadable,
    merged: [],
    left: [],
    damaged: [],
    kept,
  };

  for (const key of KEYS.filter((name) => stored[name] !== undefined)) {
    const merged = MERGES[key](storedAt(key), stored[key]);
    if (merged === "taken") restored.left.push(key);
    else if (merged === "unreadable") restored.damaged.push(key);
    else if (merged !== "empty") {
      restored.merged.push(key);
      if (!save(key, merged.data)) restored.kept = false;
      reload(key);
    }
  }
  return restored;
}
