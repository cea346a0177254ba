import init, { type Move, type Puzzle } from "mayan-puzzle";
import { beforeAll, describe, expect, test } from "vitest";
import { begin, keyOf, movesLeft, outcomeOf, positionOf, withMove, withStep } from "./playthrough";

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
    expect(outcomeOf(lost)).toBe("lost");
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
    expect([game.at, game.aided, outcomeOf(game)]).toEqual([1, true, "lost"]);
  });

  test("counts a try for each restart and each way back from a loss, but not for an undo", () => {
    const two = begin(TWO, BOARD, [right(0), right(0)]);
    const lost = withMove(two, right(0));
    const games = [
      withStep(two, 1),
      withStep(two, 0),
      withStep(lost, 2),
      withStep(withStep(two, 0), -1),
    ];
    expect(games.map(({ tries }) => tries)).toEqual([1, 2, 2, 2]);
  });

  test("is named by its board, limit and rules, whatever the goal and the defaults", () => {
    expect(keyOf({ ...TWO, goal: "shortest", rows: 7, equalSwaps: true })).toBe(keyOf(TWO));
    const others = [{}, { limit: 4 }, { rows: 8 }, { verticalSwaps: true }, { equalSwaps: false }];
    expect(new Set(others.map((change) => keyOf({ ...TWO, ...change }))).size).toBe(others.length);
  });
});
