import init, {
  type Analysis,
  analyse,
  countSolutions,
  hint,
  lastWinnable,
  legalMoves,
  type Move,
  type Puzzle,
  simulate,
} from "mayan-puzzle";
import { beforeAll, expect, test } from "vitest";
import { HARD } from "./boards";

beforeAll(() => init());

const gap: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3 };

test("following hints wins in the fewest moves, though the goal is exact", async () => {
  let position = gap;
  const needed = [];
  for (let next = await hint(position); next.move; next = await hint(position)) {
    needed.push(next.needed);
    const columns = simulate(position, [next.move]).steps[0]?.columns ?? [];
    position = { columns, limit: Number(position.limit) - 1 };
  }
  expect(needed).toEqual([2, 1]);
  expect(position.columns.flat()).toEqual([]);
});

test("a lost position says why", async () => {
  expect(await hint({ columns: [[1], [1], [], [2]] })).toEqual({
    status: "lost",
    finished: true,
    reason: { code: "too-few-blocks", colour: 1, count: 2 },
  });
});

test("a stopped analysis lists every move and calls none of them lost", async () => {
  const stop = new AbortController();
  const reports: Analysis[] = [];
  const onProgress = (soFar: Analysis) => reports.push(soFar) === 2 && stop.abort();
  const last = await analyse(HARD, { signal: stop.signal, timeLimitMs: Infinity, onProgress });
  expect(last.finished).toBe(false);
  expect(last.moves.map((each) => each.move)).toEqual(legalMoves(HARD));
  expect(last.moves.filter((each) => each.status === "lost")).toEqual([]);
});

test("a count that runs out of time claims nothing", async () => {
  const found = await countSolutions(HARD, { timeLimitMs: 100 });
  expect(found).toMatchObject({ finished: false, count: 0, lines: [] });
  expect(found.status).not.toBe("lost");
  expect(found).not.toHaveProperty("length");
});

test("a review rejects an illegal move, with its place", async () => {
  const away: Move = { x: 4, y: 0, dir: "left" };
  await expect(lastWinnable(gap, [away, away])).rejects.toMatchObject({
    code: "illegal-move",
    index: 1,
  });
});

test("bad input is rejected with a code", async () => {
  for (const ask of [hint, analyse, countSolutions]) {
    await expect(ask({ columns: [[1, 1, 1]] })).rejects.toMatchObject({ code: "run" });
    await expect(ask(null as never)).rejects.toMatchObject({ code: "bad-value" });
  }
});
