import init, { type Answer, type Move, type Puzzle, solveAsync } from "mayan-puzzle";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { current, openGame, playMove as play, restartGame } from "../game/current";
import { advice, hint, keepAdviceFresh } from "./advice";

vi.mock("mayan-puzzle", async (original) => ({ ...(await original()), solveAsync: vi.fn() }));

const TWO: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3 };
const left = (x: number): Move => ({ x, y: 0, dir: "left" });
const answer = (status: Answer["status"], moves: Move[] = []): Answer => ({
  status,
  moves,
  finished: false,
  nodes: 0,
  ms: 0,
});
const search = vi.mocked(solveAsync);

beforeAll(async () => {
  await init();
  vi.stubGlobal("requestAnimationFrame", () => 1);
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
beforeEach(() => {
  openGame(TWO, { kind: "board" });
  restartGame();
});
afterAll(keepAdviceFresh());

test("a search that runs out of time is not called lost, and is no help", async () => {
  search.mockResolvedValue(answer("unknown"));
  await hint(play);
  expect([advice.value?.kind, current.value?.aided]).toEqual(["unsure", false]);
});

test("an answer that comes after the player has moved is dropped", async () => {
  search.mockResolvedValue(answer("solved", [left(4), left(3)]));
  const asked = hint(play);
  play(left(1));
  await asked;
  expect(advice.value).toBeUndefined();
  expect(search.mock.lastCall?.[1]?.signal?.aborted).toBe(true);
});

test("hints never trade their line for a longer one, or for none", async () => {
  for (const worse of [answer("solved", [left(1), left(3)]), answer("unknown")]) {
    restartGame();
    search.mockResolvedValueOnce(answer("solved", [left(4), left(3)])).mockResolvedValue(worse);
    for (let press = 0; press < 4; press++) await hint(play);
    expect(advice.value).toEqual({ kind: "hint", line: [left(3)], shown: "block" });
  }
});

test("a worker that fails is reported, and the next question is asked afresh", async () => {
  search.mockRejectedValueOnce(new Error("gone")).mockResolvedValue(answer("unsolvable"));
  await hint(play);
  expect(advice.value?.kind).toBe("failed");
  await hint(play);
  expect(advice.value?.kind).toBe("hopeless");
});
