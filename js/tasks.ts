// The two things that take turns in a worker: a job, and help with a job in another worker.
// A job and each of its helpers talk over a channel of their own, so a busy page holds up neither.

import type { Assignment, Notice } from "./protocol.js";
import { Assistant, Job } from "./wasm/mayan.js";

/** Messages are read between slices, so this is how long a stop or a new job can wait. */
const SLICE_MS = 8;
/** Most jobs end within their first slice. The others can have help once it is over. */
const FIRST_SLICE_MS = 1;
/** Helpers and their job wait for each other's slices to end, but each slice costs a message. */
const SHARED_SLICE_MS = { least: 0.25, most: 2 };
/** A helper that is silent for this long, perhaps for want of a core, has its work given out again. */
const LATE_MS = 250;
const LONGEST_REST_MS = 50;

export interface Task {
  /** Whether other workers wait for this one to read its messages. */
  readonly shared: boolean;
  /** Whether it has nothing to do until a message comes. */
  readonly waiting: boolean;
  /** Works for one slice. Returns true once there is nothing left to do. */
  run(anyShared: boolean): boolean;
  report(): unknown;
  hear(notice: Notice): void;
  free(): void;
}

/** Runs something outside a turn, as safely as a turn, and then sees that turns go on. */
export type Interrupt = (action: () => void) => void;

/** A young task takes short slices: it must soon hear of its helpers, and may soon be over. */
function sliceMs(startedAt: number, anyShared: boolean): number {
  const ms = Math.max((performance.now() - startedAt) / 128, SHARED_SLICE_MS.least);
  return Math.min(ms, anyShared ? SHARED_SLICE_MS.most : SLICE_MS);
}

export function leading(
  { order, memoryMiB, expectsHelp }: Assignment & { type: "start" },
  interrupt: Interrupt,
): Task {
  const helpers = new Map<number, { port: MessagePort; lateAt: number }>();
  /** Made at its first turn, so that a job which is stopped before then costs nothing. */
  let job: Job | undefined;
  const startedAt = performance.now();
  /** Set while all that is left to do is lent. Its core is then better left to the helpers. */
  let rest: ReturnType<typeof setTimeout> | undefined;

  function wake(): void {
    clearTimeout(rest);
    rest = undefined;
  }

  return {
    get shared() {
      return helpers.size > 0;
    },
    get waiting() {
      return rest !== undefined;
    },
    run(anyShared) {
      for (const [number, helper] of helpers) {
        if (performance.now() < helper.lateAt) continue;
        helper.lateAt = Number.POSITIVE_INFINITY;
        job?.dismiss(number);
      }
      if (job?.waiting()) {
        rest = setTimeout(() => interrupt(wake), LONGEST_REST_MS);
        return false;
      }
      if (job) return job.run(sliceMs(startedAt, anyShared));
      job = new Job(order, memoryMiB);
      if (job.run(0)) return true;
      if (expectsHelp) job.expectHelp();
      return job.run(FIRST_SLICE_MS);
    },
    report: () => job?.report(),
    hear(notice) {
      const { helper } = notice;
      wake();
      if (notice.type === "dismiss") {
        helpers.get(helper)?.port.close();
        helpers.delete(helper);
        job?.dismiss(helper);
        return;
      }
      const entry = { port: notice.port, lateAt: Number.POSITIVE_INFINITY };
      helpers.set(helper, entry);
      entry.port.onmessage = ({ data }: MessageEvent<Uint32Array>) =>
        interrupt(() => {
          if (!helpers.has(helper)) return;
          wake();
          entry.lateAt = performance.now() + LATE_MS;
          entry.port.postMessage(job?.exchange(helper, data));
        });
    },
    free() {
      wake();
      for (const { port } of helpers.values()) port.close();
      job?.free();
    },
  };
}

export function helping(
  { order, memoryMiB, port }: Assignment & { type: "help" },
  interrupt: Interrupt,
): Task {
  let assistant: Assistant | undefined;
  let idle = false;
  let asking = false;
  const startedAt = performance.now();
  let busyAt = startedAt;
  let rest: ReturnType<typeof setTimeout> | undefined;

  function ask(): void {
    port.postMessage(assistant?.news());
  }

  port.onmessage = ({ data }: MessageEvent<Uint32Array>) =>
    interrupt(() => {
      if (assistant?.receive(data)) busyAt = performance.now();
      idle = asking = false;
    });

  return {
    shared: true,
    get waiting() {
      return idle;
    },
    run() {
      assistant ??= new Assistant(order, memoryMiB);
      idle = assistant.run(sliceMs(startedAt, true));
      if (!idle) busyAt = performance.now();
      if (asking) return false;
      asking = true;
      // The longer there has been no work, the less often it asks.
      const restMs = Math.min((performance.now() - busyAt) / 8, LONGEST_REST_MS);
      if (restMs < 1) ask();
      else rest = setTimeout(() => interrupt(ask), restMs);
      return false;
    },
    report: () => undefined,
    hear() {},
    free() {
      clearTimeout(rest);
      port.close();
      assistant?.free();
    },
  };
}
