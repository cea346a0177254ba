// One file with all that someone has made or earned. Restoring it adds, and never takes away.
// It is a `mayan-boards` file with one more key, so the first release reads its boards too.

import { isRecord } from "../model/untrusted";
import { workOf } from "../model/work";
import { load, reload, save } from "../platform/storage";
import { addBoards, boards, readNamed } from "./boards";

const FILE = { format: "mayan-boards", version: 1 } as const;

/** Joins what is stored here with what a file holds. Nothing means that they cannot be joined. */
type Merge = (here: unknown, filed: unknown) => unknown;

/** An item is here already if any one of its identities is. */
function lists(...identities: ((item: unknown) => unknown)[]): Merge {
  return (here, filed) => {
    if (!Array.isArray(here) || !Array.isArray(filed)) return undefined;
    const known = identities.map((identity) => new Set(here.map(identity)));
    const isKnown = (item: unknown): boolean =>
      identities.some((identity, index) => known[index]?.has(identity(item)));
    return [...here, ...filed.filter((item) => !isKnown(item))];
  };
}

const bestResults: Merge = (here, filed) => {
  if (!isRecord(here) || !isRecord(filed)) return undefined;
  const better = Object.entries(filed).flatMap(([level, theirs]) => {
    const ours = here[level];
    if (!isRecord(ours)) return [[level, theirs]];
    if (!isRecord(theirs) || typeof theirs.moves !== "number") return [];
    const moves = Math.min(Number(ours.moves), theirs.moves);
    return [[level, { ...theirs, ...ours, moves, unaided: ours.unaided || theirs.unaided }]];
  });
  return { ...here, ...Object.fromEntries(better) };
};

/** There is room for one only, so the file's takes the place of an empty one and of no other. */
function single(isEmpty: (data: unknown) => boolean): Merge {
  return (here, filed) =>
    isEmpty(here) || JSON.stringify(here) === JSON.stringify(filed) ? filed : undefined;
}

const idOf = (item: unknown): unknown => Object(item).id;

/** The stored keys that a backup holds besides the boards. Their own stores check their data. */
const MERGES = {
  "play.progress": bestResults,
  "play.packs": lists(idOf, (item) => JSON.stringify(Object(item).pack)),
  "play.games": lists((item) => Object(item).key),
  "play.seen": lists((item) => item),
  "play.drafts": lists(idOf),
  "play.draft": single((draft) => !Object(draft).levels?.length),
  "contest.program": single((text) => !text),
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

/** The file in a text, if that claims to be a backup. */
export function backupIn(text: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = text.includes(FILE.format) && JSON.parse(text);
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
  const restored: Restored = { added: count, known, unreadable, merged: [], left: [], kept };

  for (const key of KEYS.filter((name) => stored[name] !== undefined)) {
    const here = storedAt(key);
    const merged = here === undefined ? stored[key] : MERGES[key](here, stored[key]);
    restored[merged === undefined ? "left" : "merged"].push(key);
    if (merged !== undefined && !save(key, merged)) restored.kept = false;
    reload(key);
  }
  return restored;
}
