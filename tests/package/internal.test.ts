// What only the page imports.

import init, { emptyDraft, simulate, solve, validate } from "mayan-puzzle";
import { expect, test } from "vitest";
import { alternatives, decodeBytes, MOST, solveKnowing, whyIllegal } from "#internal";
import { ONE_MOVE, SAMPLE } from "./boards";

await init();

const LEFT = { x: 3, y: 0, dir: "left" } as const;
const IDLE = { x: 0, y: 0, dir: "right" } as const;

test("an unfinished answer has the best of what is known, and a finished one only its own", async () => {
  const known = { lists: [[IDLE], [IDLE, IDLE, LEFT], [IDLE, LEFT]], lowerBound: 1 };
  const stopped = { signal: AbortSignal.abort() };
  expect(await solveKnowing(ONE_MOVE, known, stopped)).toMatchObject({
    status: "solved",
    finished: false,
    moves: [IDLE, LEFT],
    lowerBound: 1,
    optimal: false,
  });
  expect(await solveKnowing(ONE_MOVE, { ...known, lists: [[LEFT]] }, stopped)).toMatchObject({
    finished: false,
    optimal: true,
  });
  expect((await solveKnowing(ONE_MOVE, known)).moves).toEqual([LEFT]);
  for (const rules of [{ limit: 1, goal: "shortest" }, { limit: 2 }] as const) {
    const answer = await solveKnowing({ ...ONE_MOVE, ...rules }, known, stopped);
    expect(answer.status).toBe("unknown");
  }
});

test("only a puzzle without an answer has alternatives", () => {
  const short = { ...SAMPLE, limit: 2 };
  const others = alternatives(short, solve(short));
  expect(others).toMatchObject([{ change: "moves", puzzle: { goal: "shortest" } }]);
  expect(simulate(SAMPLE, solve(others[0].puzzle).moves).cleared).toBe(true);
  expect(alternatives(SAMPLE, solve(SAMPLE))).toEqual([]);
});

test("an illegal move is told by its rule", () => {
  expect(whyIllegal(ONE_MOVE, LEFT)).toBeUndefined();
  expect(whyIllegal(ONE_MOVE, { ...IDLE, dir: "left" })).toBe("off-board");
  expect(whyIllegal({ ...ONE_MOVE, equalSwaps: false }, IDLE)).toBe("equal-swap");
});

test("the limits are the ones that the module keeps", () => {
  const draft = emptyDraft("mayan");
  expect(validate({ ...draft, limit: MOST.limit }).limit).toBe(MOST.limit);
  expect(() => validate({ ...draft, limit: MOST.limit + 1 })).toThrow(/limit/);
});

test("bytes become text in each encoding, and a picture's do not", () => {
  const utf16 = Buffer.from("\ufeff第一步", "utf16le");
  const files = [Buffer.from("\ufeff第一步"), Buffer.from("b5dad2bbb2bd", "hex"), utf16];
  for (const bytes of [...files, Buffer.from(utf16).swap16()]) {
    expect(decodeBytes(bytes)).toBe("第一步");
  }
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  expect(() => decodeBytes(png)).toThrow(expect.objectContaining({ code: "not-text" }));
  expect(() => decodeBytes(new Uint8Array(MOST.text + 1))).toThrow(/1 MiB/);
});
