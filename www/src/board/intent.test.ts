import init, { type Move, type Puzzle } from "mayan-puzzle";
import { beforeAll, describe, expect, test } from "vitest";
import { timelineOf } from "../model/timeline";
import { timeOfReach } from "./game";
import { blockMeant, pullOf, tappedMove } from "./intent";

beforeAll(() => init());

const TWO: Puzzle = { columns: [[1], [1], [], [], [1]] };
const left = (x: number, y = 0): Move => ({ x, y, dir: "left" });
const right = (x: number, y = 0): Move => ({ x, y, dir: "right" });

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
