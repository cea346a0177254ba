import init, { type Move, type Puzzle } from "mayan-puzzle";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { keyOf } from "./attempt";

const TWO: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3 };
const OTHER: Puzzle = { columns: [[2], [2], [], [2], []], limit: 1 };
const left = (x: number): Move => ({ x, y: 0, dir: "left" });
const level = (index: number) => ({ kind: "level", pack: "campaign", index }) as const;

let disk: Map<string, string>;

/** A new tab on the same storage. No frame ever comes, so every animation is still under way. */
async function newTab() {
  vi.resetModules();
  return { ...(await import("./table")), ...(await import("./progress")) };
}

beforeAll(() => init());
beforeEach(() => {
  disk = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => disk.get(key) ?? null,
    setItem: (key: string, text: string) => disk.set(key, text),
  });
  vi.stubGlobal("requestAnimationFrame", () => 1);
  vi.stubGlobal("cancelAnimationFrame", () => {});
});

test("a move made during an animation is played", async () => {
  const tab = await newTab();
  tab.open(TWO);
  tab.play(left(4));
  expect(tab.atRest.value).toBe(false);
  tab.play(left(3));
  expect(tab.outcome.value).toBe("won");
});

test("Redo retraces a restarted game, but a won game restarts afresh", async () => {
  const tab = await newTab();
  tab.takeOver(TWO, [left(4)]);
  tab.restart();
  tab.redo();
  expect(tab.attempt.value).toMatchObject({ at: 1, aided: true });
  tab.play(left(3));
  tab.restart();
  expect(tab.attempt.value).toMatchObject({ at: 0, line: [], aided: false });
});

test("two tabs keep each other's games and wins", async () => {
  const [first, second] = [await newTab(), await newTab()];
  first.open(TWO, level(0));
  second.open(OTHER, level(1));
  first.play(left(4));
  second.play(left(3));
  const third = await newTab();
  third.open(TWO);
  expect(third.attempt.value).toMatchObject({ at: 1, source: level(0) });
  first.play(left(3));

  const later = await newTab();
  expect(later.resultOf(keyOf(TWO))).toEqual({ moves: 2, unaided: true });
  expect(later.resultOf(keyOf(OTHER))).toEqual({ moves: 1, unaided: true });
});

test("a result only improves", async () => {
  const tab = await newTab();
  const win = (moves: Move[], aided: boolean) => {
    tab.open(TWO, level(0));
    if (aided) tab.markAided();
    for (const move of moves) tab.play(move);
    return tab.resultOf(keyOf(TWO));
  };
  const [long, short] = [
    [left(1), left(4), left(3)],
    [left(4), left(3)],
  ];
  expect(win(long, true)).toEqual({ moves: 3, unaided: false });
  expect(win(short, false)).toEqual({ moves: 2, unaided: true });
  expect(win(long, true)).toEqual({ moves: 2, unaided: true });
});

test.each([
  "not JSON",
  '{"v":1,"data":7}',
  '{"v":1,"data":[null,{"key":1}]}',
  JSON.stringify({ v: 1, data: [{ key: keyOf(TWO), code: "1pdamaged", source: 3 }] }),
])("stored data that reads %s gives a new game", async (text) => {
  disk.set("mayan.play.games", text).set("mayan.play.progress", text);
  const tab = await newTab();
  tab.open(TWO);
  expect(tab.attempt.value).toMatchObject({ at: 0, source: { kind: "board" } });
  expect(tab.resultOf(keyOf(TWO))).toBeUndefined();
});

test("play goes on where storage is blocked", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await newTab();
  tab.open(OTHER, level(0));
  tab.play(left(3));
  expect(tab.resultOf(keyOf(OTHER))?.moves).toBe(1);
});

test("an empty level counts as cleared once it is opened", async () => {
  const tab = await newTab();
  const empty: Puzzle = { columns: [[], [], []] };
  tab.open(empty, level(0));
  expect(tab.resultOf(keyOf(empty))?.moves).toBe(0);
});
