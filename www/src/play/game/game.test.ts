import init, { type Move, type Puzzle } from "mayan-puzzle";
import { beforeAll, describe, expect, test } from "vitest";
import { timelineOf } from "../../model/timeline";
import {
  begin,
  keyOf,
  movesLeft,
  outcomeOf,
  positionOf,
  refusalOf,
  withMove,
  withStep,
} from "./attempt";
import { blockMeant, pullOf, tappedMove, timeOfReach } from "./gesture";

beforeAll(() => init());

const BOARD = { kind: "board" } as const;
const TWO: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3, goal: "exact" };
const left = (x: number, y = 0): Move => ({ x, y, dir: "left" });
const right = (x: number, y = 0): Move => ({ x, y, dir: "right" });

describe("a game", () => {
  test("is won short of an exact limit", () => {
    const game = withMove(withMove(begin(TWO, BOARD), left(4)), left(3));
    expect([outcomeOf(game), movesLeft(game), game.aided]).toEqual(["won", 1, false]);
  });

  test("is won on its last move, and otherwise ends there", () => {
    const start = begin({ ...TWO, limit: 2 }, BOARD, [left(4)]);
    expect(outcomeOf(withMove(start, left(3)))).toBe("won");
    const lost = withMove(start, right(3));
    expect([outcomeOf(lost), refusalOf(lost, left(4))]).toEqual(["out-of-moves", "out-of-moves"]);
  });

  test("gives the coach the board as it stands and the moves left", () => {
    const position = positionOf(begin(TWO, BOARD, [left(4)]));
    expect(position).toEqual({ columns: [[1], [1], [], [1], []], limit: 2, goal: "shortest" });
  });

  test("keeps undone moves until another is played", () => {
    const undone = withStep(begin(TWO, BOARD, [left(4), left(3)]), -5);
    expect(undone.at).toBe(0);
    expect(withMove(undone, left(4)).line).toHaveLength(2);
    expect(withMove(undone, right(1)).line).toEqual([right(1)]);
  });

  test("takes over no more moves than the limit, and counts them as help", () => {
    const game = begin({ ...TWO, limit: 1 }, BOARD, [left(4), left(3)]);
    expect([game.at, game.aided, outcomeOf(game)]).toEqual([1, true, "out-of-moves"]);
  });

  test.each<[Partial<Puzzle>, Move, string | undefined]>([
    [{}, right(0), undefined],
    [{}, right(2), "no-block"],
    [{}, left(0), "edge"],
    [{}, right(4), "edge"],
    [{}, { x: 0, y: 0, dir: "up" }, "sideways"],
    [{ verticalSwaps: true }, { x: 0, y: 0, dir: "up" }, "no-partner"],
    [{ verticalSwaps: true }, { x: 0, y: 0, dir: "down" }, "edge"],
    [{ equalSwaps: false }, right(0), "equal"],
  ])("under %j answers %j with %s", (rules, move, why) => {
    expect(refusalOf(begin({ ...TWO, ...rules }, BOARD), move)).toBe(why);
  });

  test("is named by its board, limit and rules, whatever the goal and the defaults", () => {
    expect(keyOf({ ...TWO, goal: "shortest", rows: 7, equalSwaps: true })).toBe(keyOf(TWO));
    const others = [{}, { limit: 4 }, { rows: 8 }, { verticalSwaps: true }, { equalSwaps: false }];
    expect(new Set(others.map((change) => keyOf({ ...TWO, ...change }))).size).toBe(others.length);
  });
});

describe("a gesture", () => {
  const cell = { x: 2, y: 1 };

  test("follows its longer axis, and stops at one cell", () => {
    expect(pullOf(cell, { x: -3, y: 1 }, true)).toEqual({ move: left(2, 1), reach: 1 });
    expect(pullOf(cell, { x: 0.5, y: -0.8 }, true).move.dir).toBe("down");
  });

  test("that slants goes sideways where nothing goes up or down", () => {
    expect(pullOf(cell, { x: 1, y: -3 }, false).move.dir).toBe("right");
    expect(pullOf(cell, { x: 0.1, y: 1 }, false).move.dir).toBe("up");
  });

  test("of two taps may end where the block will land", () => {
    const columns = [[], [1, 2], [3, 4], [], []];
    expect(tappedMove(cell, { x: 3, y: 0 }, { columns })).toEqual(right(2, 1));
    expect(tappedMove(cell, { x: 1, y: 1 }, { columns })).toEqual(left(2, 1));
    expect(tappedMove(cell, { x: 1, y: 0 }, { columns })).toBeUndefined();
    expect(tappedMove(cell, { x: 1, y: 2 }, { columns })).toBeUndefined();
    expect(tappedMove(cell, { x: 2, y: 0 }, { columns })).toBeUndefined();
    expect(tappedMove(cell, { x: 2, y: 0 }, { columns, verticalSwaps: true })?.dir).toBe("down");
  });

  test("on a block that is about to fall means that block", () => {
    const timeline = timelineOf({ columns: [[1, 2], [1], [], [1], []] }, [left(3)]);
    expect(blockMeant(timeline, 1, 10, { x: 0, y: 1 })).toEqual({ x: 0, y: 0 });
    expect(blockMeant(timeline, 1, 10, { x: 0, y: 0 })).toEqual({ x: 0, y: 0 });
    expect(blockMeant(timeline, 1, 10, { x: 1, y: 0 })).toBeUndefined();
  });

  test("shows nothing past the slide", () => {
    const timeline = timelineOf(TWO, [left(4), left(3)]);
    expect(timeOfReach(timeline, 1, 0)).toBe(timeline.stops[1]);
    expect(timeOfReach(timeline, 1, 1)).toBeLessThan(timeline.phases[1]?.end ?? 0);
  });
});
