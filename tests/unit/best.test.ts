import { expect, test } from "vitest";
import { atLeastAsGood } from "../../www/src/state/best";

const list = (length, x = 0) => Array.from({ length }, () => ({ x, y: 0, dir: "right" }));
const soFar = (change) => ({ status: "unknown", finished: false, moves: [], ...change });
const known = { answers: [list(9), list(7)], lowerBound: 5 };

test("an unfinished answer takes the shortest list and the highest bound", () => {
  const best = { status: "solved", moves: list(7), lowerBound: 5, optimal: false };
  expect(atLeastAsGood(soFar({ lowerBound: 2 }), known)).toMatchObject(best);
  expect(atLeastAsGood(soFar({ status: "solved", moves: list(7, 1) }), known)).toMatchObject(best);
  const better = soFar({ status: "solved", moves: list(6), lowerBound: 4 });
  expect(atLeastAsGood(better, known)).toMatchObject({ ...best, moves: list(6) });
});

test("a known list is shortest only once the bound reaches it", () => {
  expect(atLeastAsGood(soFar({ lowerBound: 6 }), known).optimal).toBe(false);
  expect(atLeastAsGood(soFar({ lowerBound: 7 }), known).optimal).toBe(true);
  expect(atLeastAsGood(soFar({}), { answers: [], lowerBound: 3 }).status).toBe("unknown");
});

test("a finished answer stands, since it is the first in move order", () => {
  const final = soFar({ status: "solved", finished: true, moves: list(7, 1) });
  expect(atLeastAsGood(final, known)).toBe(final);
});
