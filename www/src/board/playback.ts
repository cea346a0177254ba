import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { begunAt, type Timeline } from "../model/timeline";

/** A clock over a timeline. It asks for frames only while something moves. */
export interface Playback {
  timeline: ReadonlySignal<Timeline>;
  time: ReadonlySignal<number>;
  /** The time at which the picture next stands still. It is `time` while nothing moves. */
  target: ReadonlySignal<number>;
  /** The moves played by `target`, counting one that is under way then. */
  step: ReadonlySignal<number>;
  /** Whether it goes on to the end by itself. */
  playing: ReadonlySignal<boolean>;
  load(timeline: Timeline, step?: number): void;
  /** Plays to the end; from the end, it starts again. */
  play(): void;
  /** Plays from the start, after a look at the first arrow. */
  restart(): void;
  /** Freezes the picture, inside a move too. */
  pause(): void;
  next(): void;
  previous(): void;
  /** Runs one slide, fall or clear. */
  nextEvent(): void;
  previousEvent(): void;
  seek(time: number): void;
  goTo(step: number): void;
  /** Runs from the present time to a step, forwards or backwards. */
  animateTo(step: number): void;
}

/** The speeds that a replay's bar goes through, from the usual one. */
export const SPEEDS = [1, 2, 4, 0.5] as const;
export type Speed = (typeof SPEEDS)[number];

/** How a replay runs. It is asked as the replay goes, so the answers may change. */
export interface Pace {
  speed(): number;
  reducedMotion(): boolean;
  loops?(): boolean;
}

/** The rest between moves, in which the next arrow can be read. */
const HOLD_MS = 600;
/** Before the first move and after the last, there is more to take in. */
const LONG_HOLD_MS = 1000;
/** Without animation, the rest is all the time there is to see what changed. */
const STILL_HOLD_MS = 1100;
const REWIND_SPEED = 3;
/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 100;

export function createPlayback(first: Timeline, pace: Pace): Playback {
  const timeline = signal(first);
  const time = signal(0);
  const target = signal(0);
  const playing = signal(false);
  let frame: number | undefined;
  let hold: ReturnType<typeof setTimeout> | undefined;

  const stops = (): number[] => timeline.peek().stops;
  const eventTimes = (): number[] => [0, ...timeline.peek().phases.map(({ end }) => end)];
  const timeOf = (step: number): number => stops()[Math.max(0, step)] ?? timeline.peek().duration;
  const after = (times: number[]): number => times.find((at) => at > time.peek()) ?? time.peek();

  function halt(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    clearTimeout(hold);
    frame = undefined;
  }

  function run(to: number): void {
    halt();
    let before = performance.now();
    const advance = (): void => {
      const now = performance.now();
      const passed = Math.min(LONGEST_FRAME_MS, now - before) * pace.speed();
      before = now;
      const at = time.peek();
      // Whoever watches these signals may steer the playback, and so must see all of this done.
      batch(() => {
        target.value = to;
        if (pace.reducedMotion()) time.value = to;
        else if (at < to) time.value = Math.min(to, at + passed);
        else time.value = Math.max(to, at - passed * REWIND_SPEED);
        if (time.peek() === to) arrive();
        else frame = requestAnimationFrame(advance);
      });
    };
    advance();
  }

  function arrive(): void {
    frame = undefined;
    const { duration } = timeline.peek();
    const ended = time.peek() === duration;
    if (ended && !(duration > 0 && pace.loops?.())) playing.value = false;
    if (!playing.peek()) return;
    const usual = ended || time.peek() === 0 ? LONG_HOLD_MS : HOLD_MS;
    const rest = pace.reducedMotion() ? STILL_HOLD_MS : usual;
    hold = setTimeout(ended ? restart : () => run(after(stops())), rest / pace.speed());
  }

  function seek(to: number): void {
    halt();
    batch(() => {
      playing.value = false;
      time.value = Math.max(0, Math.min(timeline.peek().duration, to));
      target.value = time.peek();
    });
  }

  function animate(to: number): void {
    batch(() => {
      playing.value = false;
      run(to);
    });
  }

  function restart(): void {
    batch(() => {
      seek(0);
      playing.value = true;
      arrive();
    });
  }

  // A press during an animation finishes that one at once, so each press is worth one step.
  function forwards(times: number[]): void {
    batch(() => {
      seek(target.peek());
      animate(after(times));
    });
  }

  function backwards(times: number[]): void {
    batch(() => {
      if (time.peek() > target.peek()) seek(target.peek());
      animate(times.findLast((at) => at < target.peek()) ?? 0);
    });
  }

  /** A replay that is playing is on its way to the end of a move, and must not skip to there. */
  function byEvent(go: (times: number[]) => void): void {
    if (playing.peek()) seek(time.peek());
    go(eventTimes());
  }

  return {
    timeline,
    time,
    target,
    step: computed(() => begunAt(timeline.value, target.value)),
    playing,
    seek,
    restart,
    goTo: (step) => seek(timeOf(step)),
    animateTo: (step) => animate(timeOf(step)),
    load(loaded, step = 0) {
      batch(() => {
        timeline.value = loaded;
        seek(timeOf(step));
      });
    },
    play() {
      if (time.peek() === timeline.peek().duration) return restart();
      batch(() => {
        playing.value = true;
        run(after(stops()));
      });
    },
    pause: () => seek(time.peek()),
    next: () => forwards(stops()),
    previous: () => backwards(stops()),
    nextEvent: () => byEvent(forwards),
    previousEvent: () => byEvent(backwards),
  };
}
