import type { Level, LevelReport, Pack, Puzzle } from "mayan-puzzle";
import { keyOf } from "../game/playthrough";

/** A level with a name that stays with it while it is edited and moved. */
export interface DraftLevel extends Level {
  id: number;
}

/** A pack in the making. Unlike a `Pack`, it may have no title and no level. */
export interface PackDraft extends Pick<Pack, "title" | "author" | "translations"> {
  levels: DraftLevel[];
}

export const EMPTY_DRAFT: PackDraft = { title: "", author: "", levels: [] };

export function draftOfPack({ title, author, levels, translations }: Pack): PackDraft {
  return { title, author, translations, levels: levels.map((level, id) => ({ ...level, id })) };
}

/** The pack to publish, with `untitled` standing in for a missing title. */
export function packOfDraft(draft: PackDraft, untitled: string): Pack {
  const levels = draft.levels.map(({ title, puzzle, chapter, note }, index) => ({
    title: title.trim() || String(index + 1),
    puzzle,
    ...(chapter?.trim() && { chapter: chapter.trim() }),
    ...(note?.trim() && { note: note.trim() }),
  }));
  return {
    format: "mayan-pack",
    version: 1,
    title: draft.title.trim() || untitled,
    author: draft.author.trim(),
    levels,
    ...(draft.translations && { translations: draft.translations }),
  };
}

/** Whatever its limit, since the maker changes limits. */
export function hasBoard({ levels }: PackDraft, puzzle: Puzzle): boolean {
  const boardKey = (of: Puzzle): string => keyOf({ ...of, limit: undefined });
  return levels.some((level) => boardKey(level.puzzle) === boardKey(puzzle));
}

/** Adds levels at the end. Their limits read as "at most", as they will in play. */
export function withLevels(draft: PackDraft, added: Level[]): PackDraft {
  const first = Math.max(-1, ...draft.levels.map(({ id }) => id)) + 1;
  const levels = added.map(
    (level, index): DraftLevel => ({
      ...level,
      puzzle: { ...level.puzzle, goal: "shortest" },
      id: first + index,
    }),
  );
  return { ...draft, levels: [...draft.levels, ...levels] };
}

export function withChange(draft: PackDraft, id: number, change: Partial<Level>): PackDraft {
  const levels = draft.levels.map((level) => (level.id === id ? { ...level, ...change } : level));
  return { ...draft, levels };
}

export function without(draft: PackDraft, id: number): PackDraft {
  return { ...draft, levels: draft.levels.filter((level) => level.id !== id) };
}

/** Moves a level to a place in the list, or as near to it as there is. */
export function withPlace(draft: PackDraft, id: number, place: number): PackDraft {
  const level = draft.levels.find((each) => each.id === id);
  if (!level) return draft;
  return { ...draft, levels: without(draft, id).levels.toSpliced(Math.max(0, place), 0, level) };
}

/** Sets each limit to the level's shortest length, where that is proven. */
export function withShortestLimits(draft: PackDraft, reports: LevelReport[]): PackDraft {
  const levels = draft.levels.map((level, index) => {
    const limit = reports[index]?.length;
    return limit === undefined ? level : { ...level, puzzle: { ...level.puzzle, limit } };
  });
  return { ...draft, levels };
}

/** Orders the levels by rated difficulty, then by length. Those without a rating go last. */
export function easiestFirst(draft: PackDraft, reports: LevelReport[]): PackDraft {
  const RANKS = { easy: 0, medium: 1, hard: 2, expert: 3, unrated: 4 };
  const ranked = draft.levels.map((level, index) => {
    const { difficulty = "unrated", length = 100 } = reports[index] ?? {};
    return { level, rank: RANKS[difficulty], length };
  });
  ranked.sort((a, b) => a.rank - b.rank || a.length - b.length);
  return { ...draft, levels: ranked.map(({ level }) => level) };
}

/** What verifying depends on: the puzzles and their order, and none of the text. */
export function contentOf({ levels }: PackDraft): string {
  return levels.map(({ puzzle }) => keyOf(puzzle)).join();
}
