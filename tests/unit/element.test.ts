// The readers of an author's settings, which <mayan-board> and toSvg share.

import init, { MayanError, toDraft } from "mayan-puzzle";
import { expect, test } from "vitest";
import { toSvg } from "../../www/src/element/svg";
import { readCaptions } from "../../www/src/element/values";
import { errorText } from "../../www/src/model/error-text";
import { seeded } from "../random";
import { damaged } from "./damage";

await init();

const puzzle = { columns: [[1], [1], [], [1, 2]], rows: 3, limit: 2 };
const moves = [{ x: 3, y: 0, dir: "left" }];
const circular = { columns: [] };
circular.self = circular;

/** What a script can pass and JSON cannot hold. */
const STRANGE = [
  circular,
  [circular],
  1n,
  [1n],
  Symbol("s"),
  () => 1,
  Object.create(null),
  Array(2),
  Number.NaN,
];

test("any settings give a picture or a MayanError", () => {
  const random = seeded(14);
  const outcomes = new Set();
  for (let round = 0; round < 2000; round++) {
    const sound = {
      puzzle: random.pick([
        puzzle,
        { puzzle, moves },
        toDraft(puzzle),
        { cells: [[0, 1]] },
        "aa.a.",
      ]),
      options: {
        ...random.pick([{}, { moves, step: 1 }, { moves: ["3 0 left"] }]),
        theme: "dark",
        crop: true,
        marks: [{ x: 0, y: 1, dir: "up", colour: "red", step: 1 }, "0 0 blue"],
      },
      captions: random.pick([["One", null], "One | Two", '["One"]']),
    };
    const given = round % 4 ? Object(damaged(sound, random)) : sound;
    if (given === sound) {
      const target = random.pick([sound, sound.options]);
      target[random.pick(Object.keys(target))] = random.pick(STRANGE);
    }
    try {
      const captions = [...readCaptions(given.captions)];
      const isBroken = /NaN|undefined/.test(toSvg(given.puzzle, given.options));
      outcomes.add(isBroken || captions.some((it) => typeof it !== "string") ? given : "picture");
    } catch (error) {
      outcomes.add(error instanceof MayanError ? "refused" : error);
    }
  }
  expect(outcomes).toEqual(new Set(["picture", "refused"]));
});

test("captions have the same limits as text and as a list", () => {
  const full = Array(1000).fill("x".repeat(100));
  expect(readCaptions(full)).toEqual(full);
  expect(() => readCaptions(full.with(0, "x".repeat(101)))).toThrow("at most 100000 characters");
  expect(() => readCaptions("x".repeat(100_001))).toThrow("at most 100000 characters");
  expect(() => readCaptions(Array(1001).fill(""))).toThrow("at most 1000 items");
  expect(() => readCaptions("|".repeat(1000))).toThrow("at most 1000 items");
});

test.each([
  [{ marks: [{ x: 0, y: 0, color: "red" }] }, /marks\[0\]: expected one of .*, not "color"/],
  [{ Theme: "dark" }, 'not "Theme"'],
  [{ marks: { x: 0 } }, 'not {"x":0}'],
  [{ moves: "0 0 right;".repeat(1000) }, "999"],
])("a setting that would be passed over or misread is named: %#", (options, words) => {
  expect(() => toSvg(puzzle, options)).toThrow(words);
});

test("a refusal in Chinese says what would do", () => {
  expect.assertions(1);
  try {
    toSvg(puzzle, { theme: "blue" });
  } catch (error) {
    expect(errorText(error, "zh-CN")).toContain("light, dark");
  }
});
