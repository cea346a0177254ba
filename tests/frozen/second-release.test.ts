// Calls that the second release added. Add to this file; change nothing in it.

import init, { check, MayanError, parse, read, traps, write } from "mayan-puzzle";
import { toSvg } from "mayan-puzzle/svg";
import { expect, test } from "vitest";

await init();

const GAP = { columns: [[1], [1], [], [1], []] };

/** With `numbers`, each block bears its colour; with `coordinates`, each row and column its own. */
const labels = (svg: string) => [...svg.matchAll(/>(\d+)<\/text>/g)].map(([, text]) => text).sort();
const height = (svg: string) => Number(/viewBox="0 0 \S+ (\S+)"/.exec(svg)[1]);

function codeOf(action: () => unknown): string | undefined {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(MayanError);
    return error.code;
  }
}

test("toSvg takes text, a link's code, a puzzle, a replay and a draft", () => {
  const numbered = (source) => labels(toSvg(source, { numbers: true })).join("");
  expect(toSvg("aa.a.")).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" .*<\/svg>\s*$/s);
  expect(numbered("ab.a.")).toBe("112");
  expect(numbered("1pV9BiBCBiRkQIJkYADXwZ0B")).toBe("111222333444");
  expect(numbered(GAP)).toBe("111");
  expect(numbered({ puzzle: GAP, moves: [{ x: 3, y: 0, dir: "left" }], step: 1 })).toBe("");
  expect(numbered({ cells: [[0, 7]] })).toBe("7");
});

test("toSvg's options", () => {
  const plain = toSvg(GAP);
  expect(labels(plain)).toEqual([]);
  expect(labels(toSvg(GAP, { coordinates: true })).join("")).toBe("001122334456");
  expect(height(toSvg(GAP, { crop: true }))).toBeLessThan(height(plain) / 2);
  expect(toSvg(GAP, { theme: "light" })).toBe(plain);
  expect(toSvg(GAP, { theme: "dark" })).not.toBe(plain);
  for (const moves of ["3 0 left", "3 0 -1", [{ x: 3, y: 0, dir: "left" }]]) {
    expect(labels(toSvg(GAP, { moves, numbers: true }))).toHaveLength(3);
    expect(labels(toSvg(GAP, { moves, step: 1, numbers: true }))).toHaveLength(0);
  }
});

test("toSvg's marks", () => {
  const marked = (marks) => toSvg(GAP, { marks });
  const colours = ["yellow", "red", "green", "blue", "white"];
  expect(new Set(colours.map((colour) => marked(`0 0 ${colour}`))).size).toBe(5);
  expect(marked("3 0 left red @0")).toBe(marked([{ x: 3, y: 0, dir: "left", colour: "red" }]));
  expect(marked([{ x: 3, y: 0, step: 1 }])).toBe(marked([]));
});

test("error codes", () => {
  expect(codeOf(() => toSvg(GAP, { theme: "blue" }))).toBe("bad-option");
  expect(codeOf(() => toSvg("a....\n.....\nb...."))).toBe("floating");
  const puzzle = { columns: [[1], [1], [], [1]], limit: 1 };
  expect(codeOf(() => write({ puzzle }, "contest"))).toBe("wrong-size");
});

test("a line that may be a title, and rows padded with spaces", () => {
  expect(read("Board\naabab\nbaaba").doubt).toMatchObject({
    line: 1,
    text: "Board",
    ignored: true,
  });
  expect(read("level\nrrgrg\ngrrgr").doubt).toMatchObject({ line: 1, ignored: false });
  expect(parse(" b     \nabba   ").puzzle.columns).toEqual([[1], [2, 2], [2], [1], [], [], []]);
});

test.each([
  ["\uFEFF0 0 1\n3 0 -1\n", "byte-order-mark", 1],
  ["0 0 1\n\n3 0 -1\n", "blank-line", 2],
  ["0 0 1\n 3 0 -1\n", "leading-space", 2],
  ["0  0 1\n3 0 -1\n", "doubled-space", 1],
  ["0\t0 1\n3 0 -1\n", "other-character", 1],
])("the white space in %j", (output, code, line) => {
  expect(check({ ...GAP, limit: 2 }, output)).toMatchObject({
    verdict: { code: "accepted" },
    whiteSpace: { code, line },
  });
});

test("the names of the later bugs", () => {
  expect(traps().flatMap(({ catches }) => catches)).toEqual(
    expect.arrayContaining([
      "misses-top-vertical-run",
      "rechecks-only-cleared-cells",
      "stops-after-early-clear",
      "skips-positions-seen-earlier",
    ]),
  );
});
