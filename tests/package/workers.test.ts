// Real workers, which the tests watch and break through the platform's seam.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { merge } from "../../pkg/merge.js";
import init, { type Answer, simulate, solveAsync } from "../../pkg/node.js";
import { platform } from "../../pkg/platform.js";
import { ENDLESS, HARD, ONE_MOVE, SAMPLE } from "./boards";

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

const starts = (worker) => worker.sent.filter(({ type }) => type === "start");
const ended = (worker) => worker.heard.filter(({ type }) => type === "done");
const settled = () =>
  vi.waitUntil(() => workers.every((w) => w.dead || starts(w).length === ended(w).length), 30_000);

beforeEach(async () => {
  await init();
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
  await settled();
  for (const worker of workers) worker.onDeath("the test is over");
  workers = [];
});

test("short searches share one worker", async () => {
  for (const puzzle of [ONE_MOVE, SAMPLE, ONE_MOVE]) await solveAsync(puzzle);
  expect(workers.map((worker) => starts(worker).length)).toEqual([3]);
});

test("a long search for the shortest answer hunts in a second worker", async () => {
  const reports: Answer[] = [];
  const answer = await solveUntil(HARD, (soFar) => {
    reports.push(soFar);
    return soFar.status === "solved" && workers[0].sent.some(({ elsewhere }) => elsewhere);
  });
  expect(workers.map((worker) => starts(worker).map(({ order }) => order.type))).toEqual([
    ["solve"],
    ["hunt"],
  ]);
  expect(simulate(HARD, answer.moves).cleared).toBe(true);
  const bounds = reports.map(({ lowerBound }) => lowerBound);
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
});

test("the two workers share the memory that the caller allows", async () => {
  await solveUntil(HARD, () => workers.length === 2, { memoryMiB: 16 });
  expect(workers.map((worker) => starts(worker)[0].memoryMiB)).toEqual([12, 4]);
});

test.each([
  ["an exact goal", ENDLESS, 2],
  ["one core", HARD, 1],
])("with %s there is no second worker", async (_, puzzle, cores) => {
  platform.cores = () => cores;
  await solveUntil(puzzle, ({ ms }) => ms > 300);
  expect(workers).toHaveLength(1);
});

test("the first worker hunts again if the second dies", async () => {
  const orders = () => workers[0].sent.filter(({ type }) => type === "hunt-elsewhere");
  await solveUntil(HARD, () => {
    if (orders().length > 0) for (const worker of workers.slice(1)) worker.kill();
    return orders().at(-1)?.elsewhere === false;
  });
  expect(orders().map(({ elsewhere }) => elsewhere)).toEqual([true, false]);
});

test("a job starts over when its worker dies", async () => {
  const answer = await solveUntil(ENDLESS, () => {
    workers[0].kill();
    return workers.length === 2;
  });
  expect(answer.nodes).toBeGreaterThan(0);
  expect(starts(workers[1])).toEqual(starts(workers[0]));
});

test("a job fails when a second worker dies, and the next call works", async () => {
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

test("where no worker starts, the calling thread works in slices", async () => {
  platform.spawn = () => {
    throw new Error("no workers here");
  };
  const control = new AbortController();
  const long = solveAsync(ENDLESS, { timeLimitMs: Infinity, signal: control.signal });
  expect((await solveAsync(SAMPLE, { timeLimitMs: Infinity })).moves).toHaveLength(3);
  control.abort();
  expect((await long).finished).toBe(false);
});

test("merged answers are optimal once the bound meets the length, but not finished", () => {
  const move = { x: 0, y: 0, dir: "right" } as const;
  const proof: Answer = { status: "unknown", finished: false, moves: [], nodes: 1, ms: 1 };
  const hunt: Answer = { ...proof, status: "solved", moves: [move, move], lowerBound: 1 };
  expect(merge({ ...proof, lowerBound: 1 }, hunt)).toEqual({ ...hunt, optimal: false });
  expect(merge({ ...proof, lowerBound: 2 }, hunt)).toMatchObject({
    optimal: true,
    finished: false,
  });
  expect(merge(hunt, { ...hunt, moves: [move, move, move] }).moves).toHaveLength(2);
});
