import { type ReadonlySignal, signal } from "@preact/signals";
import { reducedMotion } from "../../state/settings";

/** Times an animation that runs once. It asks for frames only until its end. */
export interface Clock {
  /** Milliseconds since the start, or nothing when it is not running. */
  elapsed: ReadonlySignal<number | undefined>;
  /** Returns the function that stops it early. With reduced motion, it does not start. */
  run(ms: number): () => void;
}

export function createClock(): Clock {
  const elapsed = signal<number | undefined>(undefined);
  let frame = 0;

  function stop(): void {
    cancelAnimationFrame(frame);
    elapsed.value = undefined;
  }

  function run(ms: number): () => void {
    const start = performance.now();
    const advance = (): void => {
      const passed = performance.now() - start;
      const isOver = passed >= ms || reducedMotion.peek();
      elapsed.value = isOver ? undefined : passed;
      if (!isOver) frame = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(frame);
    advance();
    return stop;
  }

  return { elapsed, run };
}
