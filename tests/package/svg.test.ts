// "mayan-puzzle/svg" and "mayan-puzzle/element", as Node meets them.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import init, { encode, MayanError, solve } from "mayan-puzzle";
import { toSvg } from "mayan-puzzle/svg";
import { expect, test } from "vitest";
import { tileColour } from "../../www/src/draw/tile";

await init();

const puzzle = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };
const { moves } = solve(puzzle);
const count = (svg, text) => svg.split(text).length - 1;
const blocks = (svg) => [1, 2, 3, 4].map((colour) => count(svg, `fill="${tileColour(colour)}"`));

test("it draws the board after a step, as a file that stands alone", () => {
  const svg = toSvg(puzzle);
  expect(svg).toMatch(
    /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="0 0 548 782".*<\/svg>\n$/,
  );
  expect(svg).not.toMatch(/href|url\(|style|NaN|undefined/);
  expect(blocks(svg)).toEqual([3, 3, 3, 3]);
  expect(blocks(toSvg(puzzle, { moves, step: 3 }))).toEqual([0, 0, 0, 0]);
});

test("text, a link and objects give the same picture", () => {
  const svg = toSvg(puzzle, {
    moves,
    step: 1,
    marks: [{ x: 0, y: 0, dir: "right", colour: "red" }],
  });
  const marks = "0 0 right red; 1 1 @2";
  expect(toSvg(encode({ puzzle, moves, step: 1 }), { marks })).toBe(svg);
  expect(toSvg({ puzzle, moves }, { step: 1, marks })).toBe(svg);
  for (const moves of ["2 1 1\n3 1 1\n3 0 1\n", "2 1 right, 3 1 right; 3,0,1"]) {
    expect(toSvg("....d\n..d.c\n.acad\nabbcb", { moves, step: 1, marks })).toBe(svg);
  }
});

test("each option changes the picture", () => {
  const options = [
    { moves },
    { theme: "dark" },
    { coordinates: true },
    { numbers: true },
    { crop: true },
  ];
  const all = [{}, ...options, { marks: "0 0" }, { marks: "0 0 up" }, { marks: "0 0 blue" }];
  expect(new Set(all.map((option) => toSvg(puzzle, option))).size).toBe(all.length);
});

test("a draft may float, but a text may not", () => {
  expect(
    blocks(
      toSvg({
        cells: [
          [0, 1],
          [2, 0],
        ],
      }),
    ),
  ).toEqual([1, 1, 0, 0]);
  expect(() => toSvg("a....\n.....\nb....")).toThrow(expect.objectContaining({ code: "floating" }));
});

test.each([
  [{ moves, step: 4 }, "step: expected a whole number from 0 to 3, not 4"],
  [{ theme: "blue" }, 'theme: expected one of light, dark, not "blue"'],
  [{ cordinates: true }, '"cordinates"'],
  [{ marks: [{ x: 5, y: 0 }] }, "marks[0].x: expected a whole number from 0 to 4"],
  [{ marks: "0 0; left" }, "marks[1]: expected"],
  [{ marks: Array(1001).fill({ x: 0, y: 0 }) }, "at most 1000 items"],
  [{ marks: " ".repeat(100_001) }, "at most 100000 characters"],
  [{ moves: "0 6 right" }, "no block"],
])("a bad option is named: %#", (options, words) => {
  expect(() => toSvg(puzzle, options)).toThrow(words);
});

test("any marks or moves give a picture or a MayanError", () => {
  const pieces = [
    "0",
    "1",
    "2 1",
    "-1",
    " ",
    " ",
    ";",
    ",",
    "@",
    "right",
    "red",
    "[",
    "]",
    "{",
    '"',
    "\n",
  ];
  const values = [
    null,
    true,
    1.5,
    -1,
    {},
    [[]],
    [null],
    [{ x: 0 }],
    [{ x: 2, y: 1, dir: "right" }],
  ];
  let seed = 14;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const outcomes = new Set();
  for (let round = 0; round < 1500; round++) {
    const text = Array.from({ length: 1 + (round % 6) }, () => pick(pieces)).join("");
    try {
      const svg = toSvg(puzzle, {
        [pick(["marks", "moves", "step"])]: round % 5 ? text : pick(values),
      });
      outcomes.add(/NaN|undefined/.test(svg) ? "broken" : "picture");
    } catch (error) {
      outcomes.add(error instanceof MayanError ? "refused" : error);
    }
  }
  expect(outcomes).toEqual(new Set(["picture", "refused"]));
});

test("importing the element does nothing", async () => {
  const before = Object.getOwnPropertyNames(globalThis);
  await import("mayan-puzzle/element");
  expect(Object.getOwnPropertyNames(globalThis)).toEqual(before);
});

test("the element weighs under 40 KB gzipped, with every script that it loads", () => {
  const files = new Set(
    ["element.js", "worker.js"].map((name) => new URL(`../../pkg/${name}`, import.meta.url).href),
  );
  let weight = 0;
  for (const file of files) {
    const code = readFileSync(new URL(file), "utf8");
    weight += gzipSync(code).length;
    for (const [, path] of code.matchAll(/(?:from|import) ?"(\.[^"]*)"/g))
      files.add(new URL(path, file).href);
  }
  console.log(`The element and ${files.size - 1} scripts of the package weigh ${weight} bytes.`);
  expect(files.size).toBeGreaterThan(3);
  expect(weight).toBeLessThan(40_000);
});
