// Calls that programs make to version 1. Every later release passes this file unchanged.

import init, * as mayan from "mayan-puzzle";
import { beforeAll, expect, test } from "vitest";

beforeAll(() => init());

const SAMPLE = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };
const MOVES = [
  { x: 2, y: 1, dir: "right" },
  { x: 3, y: 1, dir: "right" },
  { x: 3, y: 0, dir: "right" },
];
const RULES = { equalSwaps: true, verticalSwaps: false };
const FILLED = { ...SAMPLE, rows: 7, goal: "exact", ...RULES };

function thrown(action: () => unknown) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(mayan.MayanError);
    return error;
  }
}

test("the names", () => {
  const names = `default MayanError solve solveAsync simulate legalMoves validate settle toDraft
    emptyDraft parse read write writeMoves losses encode decode`;
  for (const name of names.split(/\s+/)) expect(mayan[name], name).toBeTypeOf("function");
});

test.each(["solve", "solveAsync"])("%s", async (name) => {
  const options = { timeLimitMs: Infinity, memoryMiB: 16, onProgress() {} };
  const solve = (changes) => mayan[name]({ ...SAMPLE, ...changes }, options);
  const counters = { nodes: expect.any(Number), ms: expect.any(Number) };
  const solved = { status: "solved", finished: true, moves: MOVES, ...counters };
  const unsolvable = { status: "unsolvable", finished: true, moves: [] };

  expect(await solve({})).toMatchObject(solved);
  expect(await solve({ goal: "shortest" })).toMatchObject({
    ...solved,
    optimal: true,
    lowerBound: 3,
  });
  expect(await solve({ goal: "shortest", limit: 2 })).toMatchObject({
    ...unsolvable,
    reason: { code: "needs-more-moves", count: 3 },
  });
  expect(await solve({ columns: [[4], [4]] })).toMatchObject({
    ...unsolvable,
    reason: { code: "too-few-blocks", colour: 4, count: 2 },
  });
});

test("the rules' options", () => {
  const moves = (puzzle) => mayan.solve(puzzle).moves.map(({ x, y, dir }) => `${x} ${y} ${dir}`);
  const row = { columns: [[1], [1], [], [1]], limit: 2 };
  expect(moves(row)).toEqual(["0 0 right", "3 0 left"]);
  expect(moves({ ...row, equalSwaps: false })).toEqual(["1 0 right", "0 0 right"]);
  const tower = { columns: [[1, 1, 2, 1, 2, 2]] };
  expect(moves({ ...tower, verticalSwaps: true })).toEqual(["0 2 up"]);
  expect(mayan.legalMoves({ columns: [[1], []] })).toEqual([{ x: 0, y: 0, dir: "right" }]);
});

test("an aborted call resolves", async () => {
  const answer = await mayan.solveAsync(SAMPLE, { signal: AbortSignal.abort() });
  expect(answer).toMatchObject({ status: "unknown", finished: false, moves: [] });
});

test("simulate", () => {
  const move = { x: 1, y: 1, dir: "right" };
  const block = (id, x, y) => ({ id, colour: 7, x, y });
  const shift = (x, y, toX, toY) => ({ id: 2, from: { x, y }, to: { x: toX, y: toY } });
  expect(mayan.simulate({ columns: [[7], [7, 7], []] }, [move])).toMatchObject({
    blocks: [block(0, 0, 0), block(1, 1, 0), block(2, 1, 1)],
    steps: [
      {
        move,
        events: [
          { type: "slide", blocks: [shift(1, 1, 2, 1)] },
          { type: "fall", blocks: [shift(2, 1, 2, 0)] },
          { type: "clear", blocks: [block(0, 0, 0), block(1, 1, 0), block(2, 2, 0)] },
        ],
        columns: [[], [], []],
      },
    ],
    cleared: true,
  });
});

test("drafts", () => {
  const cells = (...columns: string[]) => columns.map((column) => [...column].map(Number));
  const draft = { cells: cells("01", "20"), limit: 1 };
  expect(thrown(() => mayan.validate(draft))).toMatchObject({
    code: "floating",
    cells: [{ x: 0, y: 1 }],
  });
  const settled = mayan.settle(draft);
  expect(settled).toMatchObject({ cells: cells("10", "20"), limit: 1 });
  const puzzle = mayan.validate(settled);
  expect(puzzle).toMatchObject({ columns: [[1], [2]], rows: 2, limit: 1, goal: "exact", ...RULES });
  expect(mayan.toDraft(puzzle)).toMatchObject({ ...settled, goal: "exact" });
  expect(mayan.emptyDraft("move-the-box")).toMatchObject({
    cells: Array(7).fill(Array(9).fill(0)),
    verticalSwaps: true,
  });
});

test("text and links", () => {
  const text = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
  const shared = { puzzle: FILLED, moves: MOVES, step: 1 };
  expect(mayan.parse(text)).toMatchObject({ puzzle: FILLED });
  expect(mayan.parse("aab", { game: "panel-de-pon", from: "grid" }).puzzle.rows).toBe(12);
  expect(mayan.read("2 1 1")).toMatchObject({ kind: "moves", moves: [MOVES[0]] });
  expect(mayan.write({ puzzle: SAMPLE }, "contest")).toBe(text);
  expect(mayan.losses(shared, "contest")).toEqual(["moves"]);
  expect(mayan.writeMoves(MOVES)).toBe("2 1 1\n3 1 1\n3 0 1\n");
  expect(mayan.decode("https://example.com/#1pV9BiBCBiRkQIJkcAyEMQwIAgB4BGct")).toMatchObject(
    shared,
  );
  expect(mayan.decode(mayan.encode(shared))).toMatchObject(shared);
});

test("errors", () => {
  const move = { x: 0, y: 0, dir: "left" };
  expect([
    thrown(() => mayan.simulate(SAMPLE, [move])),
    thrown(() => mayan.solve({ ...SAMPLE, limit: 1.5 })),
    thrown(() => mayan.solve({ ...SAMPLE, n: 3 })),
    thrown(() => mayan.solve(SAMPLE, { timeLimitMs: -1 })),
    thrown(() => mayan.parse("3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4\n")),
    thrown(() => mayan.decode("1pV9BiBCBiRkQIJkcAyEMQwIAgB4BGct".slice(0, -1))),
  ]).toMatchObject([
    { code: "illegal-move", index: 0, move, why: "off-board" },
    { code: "bad-value", field: "puzzle.limit" },
    { code: "unknown-key", key: "n" },
    { code: "bad-option", field: "timeLimitMs" },
    { code: "missing-zero", line: 6 },
    { code: "damaged-link" },
  ]);
});
