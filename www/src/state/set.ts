// The Panel Attack file that is open. Its tab keeps its text, so that it outlives a reload.

import { computed, signal } from "@preact/signals";
import { type Puzzle, read, type SetEntry } from "mayan-puzzle";
import { type Draft, fullDraft, sameDraft } from "../model/draft";
import { isRecord, type Reader } from "../model/untrusted";
import { load, save } from "../platform/storage";
import { doc, openBoard } from "./document";

/** Panel Attack's 1 to 8: red, green, light blue, yellow, purple, dark blue, orange and steel. */
export const PANEL_COLOURS = [
  "#d6362f",
  "#2a9d45",
  "#5fd0d6",
  "#f2cd35",
  "#a24bc8",
  "#2f52d0",
  "#f08a3a",
  "#b4bac4",
];

/** A puzzle of the file that can be played. */
export interface SetPuzzle {
  name: string;
  entry: SetEntry;
  puzzle: Puzzle;
  draft: Draft;
}

export interface PuzzleSet {
  /** The file's name. */
  title?: string;
  puzzles: SetPuzzle[];
  /** The rest, each with the reason why it cannot be played. */
  skipped: SetEntry[];
}

export function entryName({ set, number }: SetEntry): string {
  return `${set} #${number}`.trimStart();
}

function setOf(entries: SetEntry[], title: string | undefined): PuzzleSet {
  const playable = (entry: SetEntry): SetPuzzle[] =>
    entry.puzzle && entry.draft
      ? [{ name: entryName(entry), entry, puzzle: entry.puzzle, draft: fullDraft(entry.draft) }]
      : [];
  return {
    title,
    puzzles: entries.flatMap(playable),
    skipped: entries.filter((entry) => entry.skipped),
  };
}

const readSet: Reader<PuzzleSet> = (data) => {
  if (!isRecord(data) || typeof data.text !== "string") return undefined;
  const reading = read(data.text);
  const title = typeof data.title === "string" ? data.title : undefined;
  return reading.kind === "set" ? setOf(reading.entries, title) : undefined;
};

const opened = signal<PuzzleSet | undefined>(undefined);
/** The puzzle last chosen, which tells apart two with one name and one board. */
const chosen = signal(0);

export const puzzleSet = computed(() => opened.value ?? load("set", readSet, "sessionStorage"));

/** Which puzzle of the set the open board is, though it be edited or renamed; -1 if none. */
export const placeInSet = computed(() => {
  const puzzles = puzzleSet.value?.puzzles ?? [];
  const { title, draft } = doc.value;
  const named = (each?: SetPuzzle): boolean => each !== undefined && each.name === title;
  const drawn = (each?: SetPuzzle): boolean => each !== undefined && sameDraft(each.draft, draft);
  for (const fits of [(each?: SetPuzzle) => named(each) && drawn(each), named, drawn]) {
    const place = fits(puzzles[chosen.value]) ? chosen.value : puzzles.findIndex(fits);
    if (place >= 0) return place;
  }
  return -1;
});

/** Where the list opens: at the open board, or else at the puzzle last chosen. */
export const lastPlace = computed(() => (placeInSet.value < 0 ? chosen.value : placeInSet.value));

/** `entries` are what `text` was read as. */
export function openSet(text: string, entries: SetEntry[], title?: string): PuzzleSet {
  const set = setOf(entries, title);
  save("set", { text, title }, "sessionStorage");
  opened.value = set;
  chosen.value = 0;
  return set;
}

export function openFromSet(place: number): void {
  const next = puzzleSet.peek()?.puzzles[place];
  if (!next) return;
  chosen.value = place;
  openBoard({ draft: next.draft, title: next.name, colours: PANEL_COLOURS });
}
