import init, {
  MayanError,
  parse,
  settle,
  simulate,
  solve,
  solveAsync,
  validate,
} from "mayan-puzzle";
import { beforeAll, expect, test } from "vitest";
import { initSync } from "../../pkg/wasm/mayan.js";
import { ONE_MOVE, SAMPLE } from "./boards";

beforeAll(() => init());

const MOVE = { x: 3, y: 0, dir: "left" };
const NOT_WHOLE = [Number.NaN, 1.5, -1, Infinity, 2 ** 32 + 1, "1", 1n, true, [1], {}, Symbol()];
const badValue = (field: string) => ({ code: "bad-value", field });

const PUZZLES = [
  ...[undefined, null, 3, "3", [], () => {}].map((puzzle) => [puzzle, badValue("puzzle")]),
  [{}, { code: "missing-key", key: "columns" }],
  ...[null, "11", { length: 1 }].map((columns) => [{ columns }, badValue("puzzle.columns")]),
  ...NOT_WHOLE.flatMap((value) => [
    [{ columns: [[1], [2, value]] }, badValue("puzzle.columns[1][1]")],
    [{ ...ONE_MOVE, limit: value }, badValue("puzzle.limit")],
    [{ ...ONE_MOVE, rows: value }, badValue("puzzle.rows")],
  ]),
  [{ columns: [1] }, badValue("puzzle.columns[0]")],
  [{ columns: [new Array(2)] }, badValue("puzzle.columns[0][0]")],
  [{ ...ONE_MOVE, goal: "fewest" }, badValue("puzzle.goal")],
  [{ ...ONE_MOVE, equalSwaps: 0 }, badValue("puzzle.equalSwaps")],
  [{ ...ONE_MOVE, verticalSwaps: "true" }, badValue("puzzle.verticalSwaps")],
  [
    { ...ONE_MOVE, limits: 3 },
    { code: "unknown-key", key: "limits" },
  ],
  [{ columns: [[0]] }, { code: "bad-colour", value: 0 }],
  [{ columns: [[257]] }, { code: "bad-colour", value: 257 }],
  [{ columns: [] }, { code: "bad-width", value: 0 }],
  [{ columns: new Array(2 ** 31) }, badValue("puzzle.columns")],
  [{ columns: [new Array(2 ** 31)] }, badValue("puzzle.columns[0]")],
  [
    { columns: [[1, 2]], rows: 1 },
    { code: "column-too-tall", x: 0 },
  ],
  [
    { ...ONE_MOVE, limit: 259 },
    { code: "bad-limit", value: 259 },
  ],
  [{ ...ONE_MOVE, goal: "exact" }, { code: "missing-limit" }],
  [{ columns: [[1, 1, 1]] }, { code: "run", cells: [0, 1, 2].map((y) => ({ x: 0, y })) }],
];

const MOVES = [
  ...[undefined, null, MOVE, "3 0 -1"].map((moves) => [moves, badValue("moves")]),
  ...[...NOT_WHOLE, 259].map((x) => [[{ ...MOVE, x }], badValue("moves[0].x")]),
  [[MOVE, null], badValue("moves[1]")],
  [[{ ...MOVE, dir: -1 }], badValue("moves[0].dir")],
  ...[1000, 2 ** 31].map((value) => [new Array(value), { code: "too-many-moves", value }]),
  [[MOVE, MOVE], { code: "illegal-move", index: 1, move: MOVE, why: "no-block" }],
];

const DRAFTS = [
  [ONE_MOVE, { code: "unknown-key", key: "columns" }],
  [{ cells: [[0, 0], [0]] }, badValue("draft.cells[1]")],
  [{ cells: [[]] }, { code: "bad-rows" }],
  [{ cells: [[11]] }, badValue("draft.cells[0][0]")],
];

const OPTIONS = [
  ...[null, 1000, []].map((options) => [options, "options"]),
  ...[Number.NaN, -1, "100", null].map((timeLimitMs) => [{ timeLimitMs }, "timeLimitMs"]),
  ...[Number.NaN, -1, 0, 1.5, "64"].map((memoryMiB) => [{ memoryMiB }, "memoryMiB"]),
  [{ onProgress: true }, "onProgress"],
  [{ signal: {} }, "signal"],
  [{ signal: { addEventListener() {} } }, "signal"],
].map(([options, field]) => [options, { code: "bad-option", field }]);

const CALLS = [
  ...PUZZLES.map(([puzzle, error]) => [() => solve(puzzle), error]),
  ...PUZZLES.map(([puzzle, error]) => [() => simulate(puzzle, []), error]),
  ...MOVES.map(([moves, error]) => [() => simulate(ONE_MOVE, moves), error]),
  ...DRAFTS.map(([draft, error]) => [() => validate(draft), error]),
  ...DRAFTS.map(([draft, error]) => [() => settle(draft), error]),
  ...OPTIONS.map(([options, error]) => [() => solve(ONE_MOVE, options), error]),
];

function thrownBy(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test("bad input throws an error with a code and the part at fault", () => {
  for (const [action, expected] of CALLS) {
    const error = thrownBy(action);
    expect(error).toMatchObject(expected);
    expect(error).toBeInstanceOf(MayanError);
    expect(error).toBeInstanceOf(Error);
  }
});

test("solveAsync rejects the same input, and never throws", async () => {
  for (const [puzzle, error] of PUZZLES)
    await expect(solveAsync(puzzle)).rejects.toMatchObject(error);
  for (const [options, error] of OPTIONS) {
    await expect(solveAsync(ONE_MOVE, options)).rejects.toMatchObject(error);
  }
});

test("a message says what was expected and what was found", () => {
  const message = (puzzle) => thrownBy(() => solve(puzzle)).message;
  expect(message({ columns: [[1.5]] })).toBe(
    "puzzle.columns[0][0]: expected a whole number from 1 to 10, not 1.5",
  );
  expect(message({ ...ONE_MOVE, goal: "字".repeat(1e6) })).toBe(
    `puzzle.goal: expected "exact" or "shortest", not "${"字".repeat(24)}…"`,
  );
});

const TRAP = new Error("a getter's own error");
const trapped = (trap: string, target: object = ONE_MOVE) =>
  new Proxy(target, {
    [trap]() {
      throw TRAP;
    },
  });

test("an exception from the caller's own getter comes back as it is", () => {
  expect(thrownBy(() => solve(trapped("get")))).toBe(TRAP);
  expect(thrownBy(() => solve(trapped("ownKeys")))).toBe(TRAP);
});

test("100,000 bad calls leak no memory and no reference", () => {
  const actions = [
    ...CALLS.map(([action]) => action),
    ...["get", "ownKeys"].map((trap) => () => solve(trapped(trap))),
    ...["get", "ownKeys"].map((trap) => () => parse("aa.a", trapped(trap, {}))),
    () => simulate(ONE_MOVE, trapped("get", [])),
  ];
  const exports = initSync();
  const tables = Object.values(exports).filter((value) => value instanceof WebAssembly.Table);
  const usage = () => [exports.memory.buffer.byteLength, ...tables.map(({ length }) => length)];
  expect(tables).not.toHaveLength(0);

  // Stack traces would take most of the time.
  Error.stackTraceLimit = 0;
  actions.forEach(thrownBy);
  const { moves } = solve(SAMPLE);
  const before = usage();
  for (let i = 0; i < 100_000; i++) thrownBy(actions[i % actions.length]);
  for (let i = 0; i < 1_000; i++) simulate(SAMPLE, solve(SAMPLE).moves);
  expect(usage()).toEqual(before);
  expect(solve(SAMPLE).moves).toEqual(moves);
});
