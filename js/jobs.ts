// Runs the module's jobs, on this thread or in workers, within their time.

import { call, init, isReady } from "./module.js";
import { type JobOptions, type Options, readOptions } from "./options.js";
import { launchJob, USUAL_MEMORY_MIB } from "./pool.js";
import { PROGRESS_MS } from "./protocol.js";
import type { Job, Order } from "./wasm/mayan.js";

/** How long past its time limit a job's last report is waited for. */
const GRACE_MS = 25;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function withJob<T>(order: Order, memoryMiB: number, use: (job: Job) => T): T {
  const job = call((wasm) => new wasm.Job(order, memoryMiB));
  try {
    return use(job);
  } finally {
    job.free();
  }
}

/** Runs a job on this thread, until it ends or its time is up. */
export function runJobNow<T>(order: Order, options?: Options<T>): T {
  const { timeLimitMs, memoryMiB = USUAL_MEMORY_MIB, onProgress } = readOptions(options);
  const deadline = performance.now() + timeLimitMs;
  const leftMs = (): number => deadline - performance.now();
  return withJob(order, memoryMiB, (job) => {
    const report = (): T => call(() => job.report());
    while (!job.run(Math.min(PROGRESS_MS, leftMs())) && leftMs() > 0) onProgress?.(report());
    return report();
  });
}

/**
 * Runs a job in workers. Stopped or out of time, it resolves with what is known.
 * @param makeOrder called at once; a function, so that what it throws rejects the promise
 * @param resume the order with which to start over if its worker dies; by default the same
 */
export async function runJob<T>(
  makeOrder: () => Order,
  options?: JobOptions<T>,
  resume?: (soFar: T) => Order,
): Promise<T> {
  const { timeLimitMs, memoryMiB, onProgress, signal } = readOptions(options);
  const deadline = performance.now() + timeLimitMs;
  const order = makeOrder();
  if (!isReady()) await init();
  // Starting it here checks the input, and gives a result for an early stop.
  let [latest, shareable] = withJob(order, USUAL_MEMORY_MIB, (job): [T, boolean] => [
    call(() => job.report()),
    job.shareable(),
  ]);
  if (signal?.aborted) return latest;

  return new Promise<T>((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let settled = false;
    let late = false;

    function settle(how: () => void): void {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveLatest);
      stop();
      how();
    }

    function giveLatest(): void {
      settle(() => resolve(latest));
    }

    const stop = launchJob<T>(
      { order, shareable, memoryMiB, resume },
      {
        progress(soFar) {
          if (settled) return;
          latest = soFar;
          try {
            onProgress?.(soFar);
          } catch (error) {
            settle(() => reject(error));
          }
        },
        done: (result) => settle(() => resolve(result ?? latest)),
        failed: (error) => settle(() => (late ? resolve(latest) : reject(error))),
      },
    );
    signal?.addEventListener("abort", giveLatest);
    if (timeLimitMs <= LONGEST_TIMER_MS) {
      const timeIsUp = (): void => {
        late = true;
        stop();
        timer = setTimeout(giveLatest, GRACE_MS);
      };
      timer = setTimeout(timeIsUp, Math.max(0, deadline - performance.now()));
    }
  });
}
