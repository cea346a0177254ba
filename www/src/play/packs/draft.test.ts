import type { LevelReport } from "mayan-puzzle";
import { expect, test } from "vitest";
import {
  contentOf,
  EMPTY_DRAFT,
  easiestFirst,
  hasBoard,
  type PackDraft,
  packOfDraft,
  withChange,
  withLevels,
  without,
  withPlace,
  withShortestLimits,
} from "./draft";

const level = (title: string, colour: number) => ({
  title,
  puzzle: { columns: [[colour], [colour], [], [colour]], limit: 4 },
});
const ABC = withLevels(EMPTY_DRAFT, [level("a", 1), level("b", 2), level("c", 3)]);
const titles = (draft: PackDraft) => draft.levels.map(({ title }) => title).join("");
const REPORTS: LevelReport[] = [
  { status: "lost", finished: true },
  { status: "winnable", finished: true, length: 2, difficulty: "hard" },
  { status: "winnable", finished: true, length: 3, difficulty: "easy" },
];

test("a level moves to any place, and no further than the ends", () => {
  expect([-1, 0, 1, 2, 9].map((place) => titles(withPlace(ABC, 1, place)))).toEqual([
    "bac",
    "bac",
    "abc",
    "acb",
    "acb",
  ]);
});

test("a new level never shares an id with another", () => {
  const grown = withLevels(without(ABC, 0), [level("d", 4)]);
  expect(titles(withChange(grown, 2, { title: "C" }))).toBe("bCd");
});

test("a verification outlives a change of text, but not of order or limit", () => {
  expect(contentOf(withChange(ABC, 0, { title: "z" }))).toBe(contentOf(ABC));
  expect(contentOf(withPlace(ABC, 0, 1))).not.toBe(contentOf(ABC));
  expect(contentOf(withShortestLimits(ABC, REPORTS))).not.toBe(contentOf(ABC));
});

test("reports set the limits and the order", () => {
  const limits = withShortestLimits(ABC, REPORTS).levels.map(({ puzzle }) => puzzle.limit);
  expect(limits).toEqual([4, 2, 3]);
  expect(titles(easiestFirst(ABC, REPORTS))).toBe("cba");
});

test("a board is still in the pack once its limit has changed", () => {
  expect(hasBoard(withShortestLimits(ABC, REPORTS), level("b", 2).puzzle)).toBe(true);
  expect(hasBoard(ABC, level("d", 4).puzzle)).toBe(false);
});

test("a published pack has a title throughout and nothing of the draft's own", () => {
  const pack = packOfDraft(withChange(ABC, 1, { title: " ", chapter: "", note: " tip " }), "New");
  expect(pack.title).toBe("New");
  expect(pack.levels[1]).toEqual({ title: "2", note: "tip", puzzle: ABC.levels[1]?.puzzle });
});
