import init, { simulate, solve } from "mayan-puzzle";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cellsAt, progressAt, spritesAt, timeAt, timelineOf } from "../../www/src/model/timeline";
import { createPlayback } from "../../www/src/state/playback";

await init();

const puzzle = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };
const { moves } = solve(puzzle);
const timeline = timelineOf(puzzle, moves);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => void vi.useRealTimers());

test("it rests on the simulator's boards", () => {
  simulate(puzzle, moves).steps.forEach(({ columns }, index) => {
    expect(cellsAt(timeline, index + 1).map((column) => column.filter(Boolean))).toEqual(columns);
  });
});

test("no block jumps, and none vanishes without bursting", () => {
  for (let time = 1; time <= timeline.duration; time++) {
    const now = spritesAt(timeline, time);
    for (const before of spritesAt(timeline, time - 1)) {
      const after = now.find(({ id }) => id === before.id);
      if (after) expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(0.05);
      else expect(before.burst).toBeGreaterThan(0.99);
    }
  }
});

test("progress and time are inverses", () => {
  for (const progress of [0, 0.5, 1, 2.25, 3]) {
    expect(progressAt(timeline, timeAt(timeline, progress))).toBeCloseTo(progress);
  }
});

test("each press is worth one move, however fast they come", () => {
  const playback = createPlayback(timeline);
  for (const press of ["next", "next", "next", "next", "previous", "previous", "next"]) {
    playback[press]();
    vi.advanceTimersByTime(20);
  }
  vi.runAllTimers();
  expect([playback.step.value, playback.time.value]).toEqual([2, timeline.stops[2]]);
});

test("a pause finishes the move under way, and playing goes on to the end", () => {
  const playback = createPlayback(timeline);
  playback.play();
  vi.advanceTimersByTime(50);
  playback.pause();
  vi.runAllTimers();
  expect(playback.time.value).toBe(timeline.stops[1]);
  playback.play();
  vi.runAllTimers();
  expect([playback.time.value, playback.playing.value]).toEqual([timeline.duration, false]);
});
