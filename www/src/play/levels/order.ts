// The order of a pack: its chapters, and which level comes next.

import type { Level, Pack } from "mayan-puzzle";
import { keyOf, type Playthrough } from "../game/playthrough";
import { isCleared } from "../game/progress";
import { latestLevel } from "../game/saved";
import { packOf } from "./library";

export interface Chapter {
  /** Its place among the pack's chapters, from 0. */
  number: number;
  title: string | undefined;
  /** The index of its first level in the pack. */
  first: number;
  levels: Level[];
}

/** A level, with where it belongs. */
export interface PackLevel {
  id: string;
  pack: Pack;
  index: number;
  level: Level;
  chapter: Chapter;
}

/** A longer stretch of levels is cut up, so that the scene changes now and then. */
const MOST_IN_CHAPTER = 20;

export function chaptersOf({ levels }: Pack): Chapter[] {
  const chapters: Chapter[] = [];
  for (const [first, level] of levels.entries()) {
    const last = chapters.at(-1);
    const goesOn = last && last.title === level.chapter && last.levels.length < MOST_IN_CHAPTER;
    if (goesOn) last.levels.push(level);
    else chapters.push({ number: chapters.length, title: level.chapter, first, levels: [level] });
  }
  return chapters;
}

export function levelAt(id: string, index: number): PackLevel | undefined {
  const pack = packOf(id);
  const level = pack?.levels[index];
  const chapter = pack && chaptersOf(pack).findLast(({ first }) => first <= index);
  return level && chapter && { id, pack, index, level, chapter };
}

/** The level that a game is on, unless its pack has since been removed or changed. */
export function levelOf({
  source,
  puzzle,
}: Pick<Playthrough, "source" | "puzzle">): PackLevel | undefined {
  const found = source.kind === "level" ? levelAt(source.pack, source.index) : undefined;
  return found && keyOf(found.level.puzzle) === keyOf(puzzle) ? found : undefined;
}

/** The first level from `start` on, going round, that has yet to be cleared. */
function firstUncleared({ levels }: Pack, start: number): number | undefined {
  const later = levels.findIndex((level, index) => index >= start && !isCleared(level));
  const index = later >= 0 ? later : levels.findIndex((level) => !isCleared(level));
  return index >= 0 ? index : undefined;
}

/** The level after this one; after the last, the first that was skipped. */
export function levelAfter({ id, pack, index }: PackLevel): PackLevel | undefined {
  return levelAt(id, index + 1) ?? levelAt(id, firstUncleared(pack, 0) ?? -1);
}

/** Where to carry on with a pack. A finished one starts again. */
export function levelToContinue(id: string): PackLevel | undefined {
  const pack = packOf(id);
  return pack && levelAt(id, firstUncleared(pack, latestLevel(id) ?? 0) ?? 0);
}
