// Calls that every release must answer this way. Add to this file; change nothing in it.
// tests/frozen_puzzles.rs holds the same codes, so wasm and native builds make the same puzzles.

import init, * as mayan from "mayan-puzzle";
import { expect, test } from "vitest";

await init();

const patient = { timeLimitMs: Infinity };
const codes = (made) => made.puzzles.map(({ puzzle }) => mayan.encode({ puzzle }));

test.each([
  ["2026-12-21", "mayan", "1pV1BARmhiRoQgamBAIADWPoii"],
  ["2026-12-25", "mayan", "1pV1CEgGJG4kBmCIQmigBgAAAZwCNk"],
  ["2026-12-27", "mayan", "1pV1CoCCbAZiJMYGZIgAiICIQAAvrTGD"],
  ["2030-01-05", "move-the-box", "1peXCCSEJqiqYKRiAoJiZiBoiGgACTfEg1"],
  ["2030-01-05", "panel-de-pon", "1pbFCGQoZCimACiGIoxEJEZAQADA4HYL"],
] as const)("the puzzle of %s in %s", async (date, game, code) => {
  expect(codes(await mayan.daily(date, game, patient))).toEqual([code]);
});

test.each([
  [
    { length: 5, seed: 1 },
    ["1pV1CoiAaIhA4ihAZMhEYAYgQABf98gi", "1pV1CuJmiAKmQkLEAohIKIRAQABXNxyG"],
  ],
  [
    {
      length: 3,
      colours: 3,
      blocks: 14,
      unique: true,
      width: 6,
      rows: 5,
      verticalSwaps: true,
      seed: 9007199254740991,
    },
    ["1pZXBgQkYESiAkSEBEAAC1iX0e", "1pZXBkIGIEhCBIJAAgAAABBhGJ"],
  ],
  [
    { difficulty: "hard", game: "panel-de-pon", seed: 2 },
    ["1pbFCEIqgiCMKCgCgoYkBoRkQADHv9xI", "1pbFCCBAamgGLISIAwBEiAgigAC3FkKz"],
  ],
  [
    { length: 7, game: "move-the-box", seed: 3 },
    ["1peXDooKJgoGMwYw7EZu0uUI7lLIbI7AACdGcOB", "1peXDuRkQohCSm5hKC4ArK6SkS6q0QygACvC8PN"],
  ],
] as const)("the puzzles of %j", async (recipe, expected) => {
  const made = await mayan.generate({ ...recipe, count: 2 }, patient);
  expect(made).toMatchObject({ finished: true, seed: recipe.seed });
  expect(codes(made)).toEqual(expected);
});

test("the coach", async () => {
  const position = { columns: [[1], [], [1], [], [1]], limit: 2 };
  const line = [
    { x: 0, y: 0, dir: "right" },
    { x: 1, y: 0, dir: "left" },
  ];
  expect(await mayan.hint(position, patient)).toMatchObject({
    status: "winnable",
    finished: true,
    move: { x: 0, y: 0, dir: "right" },
    needed: 2,
    optimal: true,
  });
  expect(await mayan.analyse(position, patient)).toMatchObject({
    finished: true,
    moves: [
      { move: { x: 0, y: 0, dir: "right" }, status: "winnable", needed: 1 },
      { move: { x: 2, y: 0, dir: "right" }, status: "lost" },
      { move: { x: 2, y: 0, dir: "left" }, status: "lost" },
      { move: { x: 4, y: 0, dir: "left" }, status: "winnable", needed: 1 },
    ],
  });
  expect(await mayan.lastWinnable(position, line, patient)).toMatchObject({
    finished: true,
    step: 1,
    lostFrom: 2,
  });
  expect(await mayan.countSolutions(position, patient)).toMatchObject({
    status: "winnable",
    finished: true,
    length: 2,
    count: 2,
    distinct: 1,
    lines: [
      [
        { x: 0, y: 0, dir: "right" },
        { x: 4, y: 0, dir: "left" },
      ],
    ],
    capped: false,
  });
});

test("a rating", async () => {
  const columns = [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]];
  expect(await mayan.rate({ columns }, patient)).toMatchObject({
    status: "winnable",
    finished: true,
    rating: {
      difficulty: "medium",
      score: 12,
      length: 3,
      solutions: 1,
      quietMoves: 2,
      traps: 3,
      longestCascade: 3,
      crosses: 0,
    },
  });
});

test("a pack of version 1", async () => {
  const pack = {
    format: "mayan-pack",
    version: 1,
    title: "First steps",
    author: "Ada",
    levels: [
      {
        title: "Gap",
        chapter: "Slide",
        note: "Close the gap.",
        puzzle: { columns: [[1], [1], [], [1], []], limit: 1 },
      },
      { title: "Twin", puzzle: { columns: [[2], [], [2], [2], []] } },
    ],
    translations: { zh: { Gap: "缺口" } },
  };
  const link =
    "https://example.org/?pack#1kALRmlyc3Qgc3RlcHMANBZGEAIANHYXDAFU2xpZGWAchtje5spA6NDKQM7C4FyvoEQEAEAAEVHdpboroIgIiIAAgBPTQACAGjsLgANz3l1yx9GAA4jYBu";
  for (const text of [link, JSON.stringify(pack), mayan.writePack(pack), mayan.encodePack(pack)]) {
    expect(mayan.readPack(text)).toMatchObject(pack);
  }
  expect(await mayan.verifyPack(pack, patient)).toMatchObject({
    finished: true,
    levels: [
      { status: "winnable", finished: true, length: 1, solutions: 1, difficulty: "easy" },
      {
        status: "winnable",
        finished: true,
        length: 1,
        solutions: 1,
        difficulty: "easy",
        duplicateOf: 0,
      },
    ],
  });
});
