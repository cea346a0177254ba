// Real workers, which the tests watch and break through the platform's seam.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import init, { type Answer, analyse, solve, solveAsync, verifyPack } from "../../pkg/node.js";
import { platform } from "../../pkg/platform.js";
import { crowded, ENDLESS, HARD, ONE_MOVE, SAMPLE } from "./boards";

const real = { ...platform };
let workers = [];

/** Runs a search until `enough` says so. */
function solveUntil(puzzle, enough: (soFar: Answer) => boolean, options = {}) {
  const control = new AbortController();
  const onProgress = (soFar: Answer) => enough(soFar) && control.abort();
  return solveAsync(puzzle, {
    timeLimitMs: 20_000,
    signal: control.signal,
    onProgress,
    ...options,
  });
}

const starts = (worker) => worker.sent.filter(({ type }) => type === "start" || type === "help");
const ended = (worker) => worker.heard.filter(({ type }) => type === "done");
const settled = () =>
  vi.waitUntil(() => workers.every((w) => w.dead || starts(w).length === ended(w).length), 30_000);

beforeEach(async () => {
  await init();
  vi.spyOn(console, "warn").mockImplementation(() => {});
  platform.cores = () => 2;
  platform.spawn = (onReply, onDeath) => {
    const worker = { sent: [], heard: [], deaf: false, dead: false, onDeath, kill: () => {} };
    const thread = real.spawn((reply) => {
      if (!worker.deaf && worker.heard.push(reply)) onReply(reply);
    }, onDeath);
    worker.kill = () => {
      worker.dead = true;
      thread.terminate();
    };
    workers.push(worker);
    return {
      post: (request) => worker.sent.push(request) && thread.post(request),
      terminate: worker.kill,
    };
  };
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await settled();
  for (const worker of workers) worker.onDeath("the test is over");
  workers = [];
});

test("short searches share one worker", async () => {
  for (const puzzle of [ONE_MOVE, SAMPLE, ONE_MOVE]) await solveAsync(puzzle);
  expect(workers.map((worker) => starts(worker).length)).toEqual([3]);
});

/** Whether the worker has begun on the last thing that it was given. */
const isAtWork = (worker) => worker.heard.some(({ id }) => id && id === starts(worker).at(-1).id);
const allAtWork = (count: number) => workers.length === count && workers.every(isAtWork);

test.each([
  [1, 1],
  [2, 2],
  [64, 8],
])("a search that lasts on %i cores takes %i workers, and stops them all", async (cores, count) => {
  platform.cores = () => cores;
  await solveUntil(ENDLESS, ({ ms }) => ms > 300 && allAtWork(count));
  await settled();
  expect(workers.map((worker) => ended(worker).length)).toEqual(new Array(count).fill(1));
  const claimed = workers.map((worker) => starts(worker)[0].memoryMiB);
  expect(claimed.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(88);
});

test("the workers share the memory that the caller allows", async () => {
  platform.cores = () => 8;
  await solveUntil(HARD, () => workers.length > 1, { memoryMiB: 9 });
  expect(workers.map((worker) => starts(worker)[0].memoryMiB)).toEqual([7, 1, 1]);
});

describe("with helpers that are already running", () => {
  const patient = { timeLimitMs: Infinity };
  const deep = [crowded(5, 5, 4, 1), { ...crowded(5, 7, 4, 3), limit: 7 }];

  beforeEach(async () => {
    platform.cores = () => 3;
    await solveUntil(ENDLESS, () => allAtWork(3));
  });

  test("an answer is that of one thread, even if a helper dies", async () => {
    for (const puzzle of deep) {
      const { moves, status } = solve(puzzle, patient);
      expect(await solveAsync(puzzle, patient)).toMatchObject({ finished: true, status, moves });
      const onProgress = () => isAtWork(workers[1]) && workers[1].kill();
      const answer = await solveAsync(puzzle, { ...patient, onProgress });
      expect(answer).toMatchObject({ finished: true, status, moves });
    }
    expect(starts(workers[2]).length).toBeGreaterThan(1);
  });

  const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({
    title: "",
    puzzle: { ...crowded(5, 4, 3, seed), goal: "shortest", limit: 4 + (seed % 4) },
  }));
  const pack = { format: "mayan-pack", version: 1, title: "", author: "", levels };

  test.each([
    ["an analysis", () => analyse({ ...crowded(5, 5, 4, 1), limit: 10 }, patient)],
    ["a pack's verification", () => verifyPack(pack, patient)],
  ])("%s is that of one worker", async (_, ask) => {
    const shared = await ask();
    expect(starts(workers[1])).toHaveLength(2);
    platform.cores = () => 1;
    expect(shared).toEqual({ ...(await ask()), finished: true });
  });
});

test("a search starts over when its leader dies, and forgets nothing", async () => {
  platform.cores = () => 1;
  const reports: Answer[] = [];
  await solveUntil(HARD, (soFar) => {
    if (soFar.status === "solved") workers[0].kill();
    if (soFar.status === "solved" || reports.length > 0) reports.push(soFar);
    return workers.length === 2;
  });
  const [before, after] = reports.slice(-2);
  expect(after).toMatchObject({ status: "solved", moves: before.moves });
  expect(after.lowerBound).toBeGreaterThanOrEqual(before.lowerBound);
});

test("a job fails when a second worker dies, and the next call works", async () => {
  platform.cores = () => 1;
  const doomed = solveUntil(ENDLESS, () => Boolean(workers.at(-1).kill()));
  await expect(doomed).rejects.toMatchObject({ name: "MayanError", code: "worker-failed" });
  expect((await solveAsync(ONE_MOVE)).status).toBe("solved");
  expect(workers).toHaveLength(3);
});

test("a worker that falls silent is ended and replaced", async () => {
  await solveAsync(ONE_MOVE);
  workers[0].deaf = true;
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  expect(await solveAsync(ONE_MOVE, { timeLimitMs: 10 })).toMatchObject({ finished: false });
  const answer = solveAsync(ONE_MOVE);
  vi.advanceTimersByTime(15_000);
  expect((await answer).status).toBe("solved");
  expect(workers.map(({ dead }) => dead)).toEqual([true, false]);
});

test("where no worker starts, the calling thread says so and works in slices", async () => {
  platform.spawn = () => {
    throw new Error("no workers here");
  };
  const control = new AbortController();
  const long = solveAsync(ENDLESS, { timeLimitMs: Infinity, signal: control.signal });
  expect((await solveAsync(SAMPLE, { timeLimitMs: Infinity })).moves).toHaveLength(3);
  control.abort();
  expect((await long).finished).toBe(false);
  expect(console.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("no workers here"));
});
