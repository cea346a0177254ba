import init, { type CheckReport, check, checkAsync, solve, traps, writeMoves } from "mayan-puzzle";
import { expect, test } from "vitest";
import { ENDLESS, HARD, ONE_MOVE } from "./boards";

await init();

const TWO = { ...ONE_MOVE, limit: 2 };

test("the right output of each trap is accepted", () => {
  for (const { puzzle } of traps()) {
    const { status, moves } = solve(puzzle);
    const report = check(puzzle, status === "solved" ? writeMoves(moves) : "-1");
    expect(report).toMatchObject({ verdict: { code: "accepted" }, finished: true, causes: [] });
  }
});

test("the worker gives the same report", async () => {
  const untimed = ({ answer, ...rest }: CheckReport) => ({ ...rest, moves: answer.moves });
  const report = await checkAsync(TWO, "1 0 1\n0 0 1", { timeLimitMs: Infinity });
  expect(untimed(report)).toEqual(untimed(check(TWO, "1 0 1\n0 0 1")));
});

test("a stopped check accepts nothing, but still rejects what it can", async () => {
  const open = check(ENDLESS, "-1", { timeLimitMs: 20 });
  expect(open).toMatchObject({ verdict: { code: "undecided" }, finished: false });
  const illegal = await checkAsync(HARD, "0 0 -1", { signal: AbortSignal.abort() });
  expect(illegal).toMatchObject({ verdict: { code: "illegal-move" }, finished: false, causes: [] });
});

test("an output is a string of at most 1 MiB", async () => {
  for (const output of [undefined, -1, [], new Uint8Array(2)]) {
    const error = expect.objectContaining({ code: "bad-value", field: "output" });
    expect(() => check(TWO, output as never)).toThrow(error);
    await expect(checkAsync(TWO, output as never)).rejects.toThrow(error);
  }
  expect(() => check(TWO, " ".repeat(2 ** 20 + 1))).toThrow(/1 MiB/);
  expect(() => check({ columns: [[1, 1, 1]] }, "-1")).toThrow(/run/);
});
