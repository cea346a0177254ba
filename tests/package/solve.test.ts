import init, { type Answer, simulate, solve, solveAsync } from "mayan-puzzle";
import { beforeAll, describe, expect, test } from "vitest";
import { crowded, ENDLESS, HARD, ONE_MOVE, SAMPLE } from "./boards";

beforeAll(() => init());

describe.each([
  ["solve", async (...args: Parameters<typeof solve>) => solve(...args)],
  ["solveAsync", solveAsync],
])("%s", (_, run) => {
  test("leaves out the keys that do not apply", async () => {
    const keys = async (puzzle) => Object.keys(await run(puzzle)).sort();
    const always = ["finished", "moves", "ms", "nodes", "status"];
    expect(await keys(SAMPLE)).toEqual(always);
    expect(await keys(ONE_MOVE)).toEqual([...always, "lowerBound", "optimal"].sort());
    expect(await keys({ ...SAMPLE, limit: 1 })).toEqual([...always, "reason"].sort());
  });

  test("gives what is known when its time is up", async () => {
    const answer = await run(ENDLESS, { timeLimitMs: 100 });
    expect(answer).toMatchObject({ status: "unknown", finished: false, moves: [] });
    expect(await run(ENDLESS, { timeLimitMs: 0 })).toMatchObject({ finished: false });
  });

  test("reports progress, and passes on what the listener throws", async () => {
    const reports: Answer[] = [];
    const enough = new Error("enough");
    const onProgress = (soFar: Answer) => {
      if (reports.push(soFar) === 3) throw enough;
    };
    await expect(run(ENDLESS, { timeLimitMs: Infinity, onProgress })).rejects.toBe(enough);
    expect(reports.map(({ finished }) => finished)).toEqual([false, false, false]);
    expect(reports[2].nodes).toBeGreaterThan(reports[0].nodes);
    expect(reports[2].ms).toBeGreaterThan(reports[0].ms);
    expect((await run(ONE_MOVE)).status).toBe("solved");
  });

  test("may be called again from its listener", async () => {
    const onProgress = () => {
      throw solve(ONE_MOVE);
    };
    await expect(run(ENDLESS, { onProgress })).rejects.toMatchObject({ status: "solved" });
  });

  test("gives the same answer with the smallest table", async () => {
    const puzzle = crowded(4, 3, 2, 3);
    const { status, moves } = await run(puzzle, { timeLimitMs: Infinity });
    expect(status).toBe("solved");
    expect((await run(puzzle, { memoryMiB: 1, timeLimitMs: Infinity })).moves).toEqual(moves);
  });

  test("takes frozen objects and proxies", async () => {
    const watch = (value) => new Proxy(value, {});
    const columns = watch(Object.freeze(ONE_MOVE.columns.map(watch)));
    expect((await run(watch({ columns }))).status).toBe("solved");
  });
});

describe("solveAsync", () => {
  test("resolves with the best answer so far as soon as it is aborted", async () => {
    const control = new AbortController();
    const reports: Answer[] = [];
    const answer = await solveAsync(HARD, {
      timeLimitMs: 20_000,
      signal: control.signal,
      onProgress(soFar) {
        reports.push(soFar);
        if (soFar.status === "solved") control.abort();
      },
    });
    expect(answer).toEqual(reports.at(-1));
    expect(answer).toMatchObject({ status: "solved", finished: false, optimal: false });
    expect(simulate(HARD, answer.moves).cleared).toBe(true);
  });

  test("does no work if it is already aborted", async () => {
    const answer = await solveAsync(ENDLESS, { signal: AbortSignal.abort() });
    expect(answer).toMatchObject({ status: "unknown", finished: false, nodes: 0 });
  });

  test("answers short calls while a long one runs", async () => {
    const control = new AbortController();
    const long = solveAsync(ENDLESS, { timeLimitMs: Infinity, signal: control.signal });
    const puzzles = Array.from({ length: 60 }, (_, i) => ({ ...SAMPLE, limit: i % 5 }));
    const answers = await Promise.all(puzzles.map((puzzle) => solveAsync(puzzle)));
    control.abort();
    expect(answers.map(({ moves }) => moves)).toEqual(puzzles.map((puzzle) => solve(puzzle).moves));
    expect((await long).finished).toBe(false);
  });

  test("solves the puzzle as it was when called", async () => {
    const puzzle = structuredClone(ONE_MOVE);
    const answer = solveAsync(puzzle);
    puzzle.columns[0] = [2];
    expect((await answer).status).toBe("solved");
  });
});
