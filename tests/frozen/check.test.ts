// Calls that every release must answer this way. Add to this file; change nothing in it.

import init, { check, checkAsync, traps } from "mayan-puzzle";
import { expect, test } from "vitest";

await init();

const columns = [[1], [1], [], [1], []];

test.each([
  ["0 0 1\n3 0 -1\n", { code: "accepted" }],
  ["1 0 1\n0 0 1\n", { code: "not-first", index: 0 }],
  ["-1\n", { code: "missed-answer" }],
  ["", { code: "no-output" }],
  ["3 0 -1\n", { code: "empty-early", after: 1, due: 2 }],
  ["0 0 1\n", { code: "wrong-length", found: 1, limit: 2 }],
  ["0 0 1\n3 0 1\n", { code: "blocks-left", count: 3 }],
  ["0 0 1\nhello\n", { code: "unreadable", line: 2, text: "hello" }],
  [
    "0 0 1\n2 0 1\n",
    { code: "illegal-move", index: 1, move: { x: 2, y: 0, dir: "right" }, why: "no-block" },
  ],
])("the verdict on %j", (output, verdict) => {
  expect(check({ columns, limit: 2 }, output).verdict).toMatchObject(verdict);
});

test("a verdict under the goal shortest", () => {
  const verdict = { code: "not-shortest", found: 2, shorter: 1 };
  expect(check({ columns }, "0 0 1\n3 0 -1\n").verdict).toMatchObject(verdict);
});

test("a report", async () => {
  const report = await checkAsync({ columns, limit: 2 }, "1 0 1\n0 0 1\n", { timeLimitMs: 60_000 });
  expect(report).toMatchObject({
    message: expect.any(String),
    finished: true,
    moves: [
      { x: 1, y: 0, dir: "right" },
      { x: 0, y: 0, dir: "right" },
    ],
    legal: 2,
    answer: { status: "solved", finished: true },
  });
  expect(report.causes[0]).toEqual(["skips-equal-swaps"]);
});

test("the names of the traps and the bugs", () => {
  const catches = Object.fromEntries(traps().map((trap) => [trap.name, trap.catches]));
  for (const [name, bugs] of Object.entries({
    "equal-swap": ["skips-equal-swaps"],
    "early-clear": ["accepts-early-clear", "prefers-shortest"],
    "move-order": ["left-before-right", "orders-by-pairs", "rows-first"],
    "left-move": ["never-moves-left", "moves-empty-cells", "counts-from-one", "prints-y-first"],
    "full-column": ["misreads-full-column"],
    "colour-ten": ["reads-ten-as-zero", "reads-single-digits"],
    cross: ["breaks-crosses", "clears-connected"],
    "long-run": ["clears-only-three", "needs-multiples-of-three"],
    cascade: ["no-cascades"],
    falling: ["clears-before-falling", "clears-in-mid-fall"],
    "same-position": ["skips-seen-positions"],
  })) {
    expect(catches[name]).toEqual(expect.arrayContaining(bugs));
  }
});
