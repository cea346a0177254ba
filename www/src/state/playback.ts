import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { begunAt, stepAt, type Timeline } from "../model/timeline";
import { reducedMotion, settings } from "./settings";

/** A clock over a timeline. It asks for frames only while something moves. */
export interface Playback {
  timeline: ReadonlySignal<Timeline>;
  time: ReadonlySignal<number>;
  /** The moves played, counting one that is under way: where the board comes to rest next. */
  step: ReadonlySignal<number>;
  /** Whether it goes on to the end by itself. */
  playing: ReadonlySignal<boolean>;
  load(timeline: Timeline, step?: number): void;
  /** Plays to the end; from the end, it starts again. */
  play(): void;
  /** Plays from the start, after a look at the first arrow. */
  restart(): void;
  /** Lets the move under way finish, and stops there. */
  pause(): void;
  next(): void;
  previous(): void;
  seek(time: number): void;
  goTo(step: number): void;
  /** Runs from the present time to a step, forwards or backwards. */
  animateTo(step: number): void;
}

/** The rest between moves, in which the next arrow can be read. */
const HOLD_MS = 600;
/** Before the first move, there is the answer to take in as well. */
const FIRST_HOLD_MS = 1000;
/** Without animation, the rest is all the time there is to see what changed. */
const STILL_HOLD_MS = 1100;
const REWIND_SPEED = 3;
/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 100;

export function createPlayback(first: Timeline): Playback {
  const timeline = signal(first);
  const time = signal(0);
  const step = signal(0);
  const playing = signal(false);
  let frame: number | undefined;
  let hold: ReturnType<typeof setTimeout> | undefined;

  const last = (): number => timeline.peek().stops.length - 1;
  const within = (target: number): number => Math.max(0, Math.min(last(), target));
  const timeOf = (target: number): number => timeline.peek().stops[target] ?? 0;
  const speed = (): number => settings.peek().speed;

  function halt(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    clearTimeout(hold);
    frame = undefined;
  }

  function run(target: number): void {
    halt();
    step.value = within(target);
    const goal = timeOf(step.peek());
    let before = performance.now();
    const advance = (): void => {
      const now = performance.now();
      const passed = Math.min(LONGEST_FRAME_MS, now - before) * speed();
      before = now;
      const at = time.peek();
      if (reducedMotion.peek()) time.value = goal;
      else if (at < goal) time.value = Math.min(goal, at + passed);
      else time.value = Math.max(goal, at - passed * REWIND_SPEED);
      if (time.peek() === goal) arrive();
      else frame = requestAnimationFrame(advance);
    };
    advance();
  }

  function arrive(holdMs = HOLD_MS): void {
    frame = undefined;
    if (step.peek() === last()) playing.value = false;
    if (!playing.peek()) return;
    const rest = reducedMotion.peek() ? STILL_HOLD_MS : holdMs;
    hold = setTimeout(() => run(step.peek() + 1), rest / speed());
  }

  function seek(to: number): void {
    halt();
    batch(() => {
      playing.value = false;
      time.value = Math.max(0, Math.min(timeline.peek().duration, to));
      step.value = begunAt(timeline.peek(), time.peek());
    });
  }

  function goTo(target: number): void {
    seek(timeOf(within(target)));
  }

  function animateTo(target: number): void {
    playing.value = false;
    run(target);
  }

  function restart(): void {
    goTo(0);
    playing.value = true;
    arrive(FIRST_HOLD_MS);
  }

  /** The step to go forwards to. A move that was scrubbed into has yet to be finished. */
  function ahead(): number {
    return (frame === undefined ? stepAt(timeline.peek(), time.peek()) : step.peek()) + 1;
  }

  return {
    timeline,
    time,
    step,
    playing,
    seek,
    goTo,
    animateTo,
    restart,
    load(loaded, at = 0) {
      batch(() => {
        timeline.value = loaded;
        goTo(at);
      });
    },
    play() {
      if (time.peek() === timeline.peek().duration) return restart();
      playing.value = true;
      if (frame === undefined) run(ahead());
    },
    pause() {
      playing.value = false;
      clearTimeout(hold);
    },
    // A press during an animation finishes that one at once, so each press is worth one move.
    next() {
      const target = ahead();
      if (frame !== undefined) goTo(step.peek());
      animateTo(target);
    },
    previous() {
      if (frame !== undefined && time.peek() > timeOf(step.peek())) goTo(step.peek());
      animateTo(step.peek() - 1);
    },
  };
}
