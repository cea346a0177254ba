// Runs the module's jobs, on this thread or in the worker, within their time and memory.

import { call, init, isReady } from "./module.js";
import { type JobOptions, type Options, readOptions } from "./options.js";
import { PROGRESS_MS } from "./protocol.js";
import { type Handle, type Listener, Remote } from "./remote.js";
import { standIn } from "./stand-in.js";
import type { Job, Order } from "./wasm/mayan.js";

/** What one job may use unless it is told otherwise. */
const USUAL_MEMORY_MIB = 64;
/** With the hunt's worker and the calling thread, this keeps a page under 128 MiB. */
const WORKER_BUDGET_MIB = 88;
/** How long past its time limit a job's last report is waited for. */
const GRACE_MS = 25;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const worker = new Remote(WORKER_BUDGET_MIB, standIn);

/** A job whose input has been checked. */
export interface Request<T> {
  order: Order;
  /** Left out, it is a share of the worker's budget. */
  memoryMiB: number | undefined;
  /** What is known before any work. */
  first: T;
}

/** Sets a job going. */
export type Launch<T> = (request: Request<T>, listener: Listener<T>) => Pick<Handle, "stop">;

/** Starts a job in the worker that all jobs share. */
export function launchInWorker<T>(request: Request<T>, listener: Listener<T>): Handle {
  const free = worker.freeMiB;
  const share = free >= USUAL_MEMORY_MIB ? USUAL_MEMORY_MIB : Math.max(1, Math.floor(free / 3));
  const { order, memoryMiB = share } = request;
  return worker.start({ order, memoryMiB }, listener);
}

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
 * Runs a job in the worker. Stopped or out of time, it resolves with what is known.
 * @param makeOrder called at once; a function, so that what it throws rejects the promise
 */
export async function runJob<T>(
  makeOrder: () => Order,
  options?: JobOptions<T>,
  launch: Launch<T> = launchInWorker,
): Promise<T> {
  const { timeLimitMs, memoryMiB, onProgress, signal } = readOptions(options);
  const deadline = performance.now() + timeLimitMs;
  const order = makeOrder();
  if (!isReady()) await init();
  let latest = withJob<T>(order, USUAL_MEMORY_MIB, (job) => call(() => job.report()));
  if (signal?.aborted) return latest;
  const request = { order, memoryMiB, first: latest };

  return new Promise<T>((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let settled = false;
    let late = false;

    function settle(how: () => void): void {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveLatest);
      job.stop();
      how();
    }

    function giveLatest(): void {
      settle(() => resolve(latest));
    }

    const job = launch(request, {
      progress(soFar) {
        if (settled) return;
        latest = soFar;
        try {
          onProgress?.(soFar);
        } catch (error) {
          settle(() => reject(error));
        }
      },
      done: (result) => settle(() => resolve(result)),
      failed: (error) => settle(() => (late ? resolve(latest) : reject(error))),
    });
    signal?.addEventListener("abort", giveLatest);
    if (timeLimitMs <= LONGEST_TIMER_MS) {
      const timeIsUp = (): void => {
        late = true;
        job.stop();
        timer = setTimeout(giveLatest, GRACE_MS);
      };
      timer = setTimeout(timeIsUp, Math.max(0, deadline - performance.now()));
    }
  });
}
