import init, { simulate, solve } from "mayan-puzzle";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPlayback } from "../../www/src/board/playback";
import { progressAt, spritesAt, timeAt, timelineOf } from "../../www/src/model/timeline";

await init();

const puzzle = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };
const { moves } = solve(puzzle);
const timeline = timelineOf(puzzle, moves);
const PACE = { speed: () => 1, reducedMotion: () => false };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (callback) => setTimeout(callback, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => void vi.useRealTimers());

test("it rests on the simulator's boards", () => {
  simulate(puzzle, moves).steps.forEach(({ columns }, index) => {
    const shown = columns.map(() => []);
    for (const { x, y, colour } of timeline.rests[index + 1]) shown[x][y] = colour;
    expect(shown).toEqual(columns);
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
  const playback = createPlayback(timeline, PACE);
  for (const press of ["next", "next", "next", "next", "previous", "previous", "next"]) {
    playback[press]();
    vi.advanceTimersByTime(20);
  }
  vi.runAllTimers();
  expect([playback.step.value, playback.time.value]).toEqual([2, timeline.stops[2]]);
});

test("a pause freezes the move under way, and playing goes on to the end", () => {
  const playback = createPlayback(timeline, PACE);
  playback.play();
  vi.advanceTimersByTime(50);
  const time = playback.time.value;
  playback.pause();
  vi.runAllTimers();
  expect(playback.time.value).toBe(time);
  expect(time).toBeGreaterThan(0);
  expect(time).toBeLessThan(timeline.stops[1]);
  playback.play();
  vi.runAllTimers();
  expect([playback.time.value, playback.playing.value]).toEqual([timeline.duration, false]);
});

test.each([false, true])("it steps through every event and back (reduced motion: %s)", (still) => {
  const playback = createPlayback(timeline, { speed: () => 1, reducedMotion: () => still });
  const visit = (press) =>
    timeline.phases.map(() => {
      playback[press]();
      vi.runAllTimers();
      return playback.time.value;
    });
  expect(timeline.phases.length).toBeGreaterThan(moves.length);
  expect(visit("nextEvent")).toEqual(timeline.phases.map(({ end }) => end));
  expect(visit("previousEvent")).toEqual(timeline.phases.map(({ start }) => start).reverse());
});

test("from inside a move, Next finishes it and Previous takes it back", () => {
  const playback = createPlayback(timeline, PACE);
  for (const [press, step] of [
    ["next", 3],
    ["previous", 2],
  ]) {
    playback.goTo(2);
    playback.nextEvent();
    vi.runAllTimers();
    playback[press]();
    vi.runAllTimers();
    expect(playback.time.value).toBe(timeline.stops[step]);
  }
});

test("a loop starts again after the end", () => {
  const playback = createPlayback(timeline, { ...PACE, loops: () => true });
  const steps = [];
  playback.step.subscribe((step) => steps.push(step));
  playback.play();
  vi.advanceTimersByTime(2 * timeline.duration + 4000);
  expect(steps.slice(0, 6)).toEqual([0, 1, 2, 3, 0, 1]);
});

test("the clears of one move are numbered", () => {
  const rounds = timeline.phases.filter(({ event }) => event.type === "clear").map((p) => p.round);
  expect(rounds.length).toBeGreaterThan(1);
  expect(rounds).toEqual(rounds.map((_, index) => index + 1));
});
