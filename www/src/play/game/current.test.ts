import init, { type Move, type Puzzle } from "mayan-puzzle";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { keyOf } from "./playthrough";

const TWO: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3 };
const OTHER: Puzzle = { columns: [[2], [2], [], [2], []], limit: 1 };
const left = (x: number): Move => ({ x, y: 0, dir: "left" });
const level = (index: number) => ({ kind: "level", pack: "campaign", index }) as const;

const BOARD = { kind: "board" } as const;

let disk: Map<string, string>;

/** A new tab on the same storage. No frame ever comes, so every animation is still under way. */
async function newTab() {
  vi.resetModules();
  const tab = { ...(await import("./current")), ...(await import("./progress")) };
  return { ...tab, resultOf: (puzzle: Puzzle) => tab.levelResult({ title: "", puzzle }) };
}

beforeAll(() => init());
afterEach(() => vi.useRealTimers());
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
  tab.openGame(TWO, BOARD);
  tab.playMove(left(4));
  expect(tab.atRest.value).toBe(false);
  tab.playMove(left(3));
  expect(tab.outcome.value).toBe("won");
});

test("Redo retraces a restarted game, but a won game restarts afresh", async () => {
  const tab = await newTab();
  tab.takeOver(TWO, BOARD, [left(4)]);
  tab.restartGame();
  tab.goToStep(1);
  expect(tab.current.value).toMatchObject({ at: 1, aided: true });
  tab.playMove(left(3));
  tab.restartGame();
  expect(tab.current.value).toMatchObject({ at: 0, line: [], aided: false });
});

test("two tabs keep each other's games and wins", async () => {
  const [first, second] = [await newTab(), await newTab()];
  first.openGame(TWO, level(0));
  second.openGame(OTHER, level(1));
  first.playMove(left(4));
  second.playMove(left(3));
  const third = await newTab();
  third.openGame(TWO, level(0));
  expect(third.current.value).toMatchObject({ at: 1, source: level(0) });
  first.playMove(left(3));

  const later = await newTab();
  expect(later.resultOf(TWO)).toEqual({ moves: 2, unaided: true, tries: 1 });
  expect(later.resultOf(OTHER)).toEqual({ moves: 1, unaided: true, tries: 1 });
});

test("a result only improves, and help counts for the rest of its day", async () => {
  const tab = await newTab();
  const win = (moves: Move[], aided: boolean) => {
    tab.openGame(TWO, level(0));
    if (aided) tab.markAided();
    for (const move of moves) tab.playMove(move);
    return tab.resultOf(TWO);
  };
  const [long, short] = [
    [left(1), left(4), left(3)],
    [left(4), left(3)],
  ];
  vi.setSystemTime(new Date(2027, 0, 4, 12));
  expect(win(long, true)).toMatchObject({ moves: 3, unaided: false });
  expect(win(short, false)).toMatchObject({ moves: 2, unaided: false });
  vi.setSystemTime(new Date(2027, 0, 5, 12));
  expect(win(long, false)).toMatchObject({ moves: 2, unaided: true });
  expect(win(long, true)).toMatchObject({ moves: 2, unaided: true });
});

test("a win that Redo reaches is recorded", async () => {
  const tab = await newTab();
  tab.openGame(OTHER, BOARD);
  tab.playMove(left(3));
  tab.goToStep(0);
  tab.openGame(OTHER, level(0));
  expect(tab.resultOf(OTHER)).toBeUndefined();
  tab.goToStep(1);
  expect(tab.resultOf(OTHER)?.moves).toBe(1);
});

test("moves that come back from Solve are help, unless they are the player's own", async () => {
  const tab = await newTab();
  tab.openGame(TWO, level(0));
  tab.playMove(left(4));
  tab.takeOver(TWO, level(0), [left(4)]);
  expect(tab.current.value).toMatchObject({ at: 1, aided: false });
  tab.takeOver(TWO, level(0), [left(1)]);
  expect(tab.current.value).toMatchObject({ at: 1, aided: true });
});

test.each([
  "not JSON",
  '{"v":1,"data":7}',
  '{"v":1,"data":[null,{"key":1}]}',
  JSON.stringify({ v: 1, data: [{ key: keyOf(TWO), code: "1pdamaged", source: 3 }] }),
])("stored data that reads %s gives a new game", async (text) => {
  disk.set("mayan.play.games", text).set("mayan.play.progress", text);
  const tab = await newTab();
  tab.openGame(TWO, BOARD);
  expect(tab.current.value).toMatchObject({ at: 0, source: { kind: "board" } });
  expect(tab.resultOf(TWO)).toBeUndefined();
});

test("play goes on where storage is blocked", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await newTab();
  tab.openGame(OTHER, level(0));
  tab.playMove(left(3));
  expect(tab.resultOf(OTHER)?.moves).toBe(1);
});

test("an empty level counts as cleared once it is opened", async () => {
  const tab = await newTab();
  const empty: Puzzle = { columns: [[], [], []] };
  tab.openGame(empty, level(0));
  expect(tab.resultOf(empty)?.moves).toBe(0);
});
