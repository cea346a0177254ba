// The workers. One leads every job, and the others help with a job that lasts. How a job is shared
// is up to the module (src/wasm/pool): this only decides who takes part, with how much memory.

import { platform } from "./platform.js";
import { type Handle, type Listener, Remote } from "./remote.js";
import { standIn } from "./stand-in.js";
import type { Order } from "./wasm/mayan.js";

/** What one job's leader may use unless it is told otherwise. */
export const USUAL_MEMORY_MIB = 64;
// With each module's own few MiB, a job and its helpers stay under 128 MiB.
const LEADER_BUDGET_MIB = 88;
const HELPERS_BUDGET_MIB = 20;

const MOST_HELPERS = 7;
/** Starting a worker takes about this long, so a job that ends sooner would only lose by it. */
const LASTING_MS = 40;
/** Helpers that have had no work for this long are ended. */
const RETIRE_MS = 30_000;

const leader = new Remote(LEADER_BUDGET_MIB, standIn);
const helpers = Array.from({ length: MOST_HELPERS }, () => new Remote(HELPERS_BUDGET_MIB + 8));
let retirement: ReturnType<typeof setTimeout> | undefined;

/** A job whose order has been checked. */
export interface Launch<T> {
  order: Order;
  /** Whether other workers can help with it. */
  shareable: boolean;
  /** For all its workers together. Left out, it is a share of their budgets. */
  memoryMiB: number | undefined;
  /** The order with which to start over, if what was reported so far can be kept. */
  resume?: ((soFar: T) => Order) | undefined;
}

interface Shares {
  leaderMiB: number;
  helperMiB: number;
  helpers: number;
}

/** Helpers need little memory, since the table saves only a small part of a proof's nodes. */
function sharesOf({ shareable, memoryMiB: cap }: Launch<never>): Shares {
  const allMiB = Math.min(HELPERS_BUDGET_MIB, Math.floor((cap ?? Number.POSITIVE_INFINITY) / 4));
  const count = shareable ? Math.max(0, Math.min(MOST_HELPERS, platform.cores() - 1, allMiB)) : 0;
  const helperMiB = count && Math.floor(allMiB / count);
  const { freeMiB } = leader;
  const usual =
    freeMiB >= USUAL_MEMORY_MIB ? USUAL_MEMORY_MIB : Math.max(1, Math.floor(freeMiB / 3));
  return { leaderMiB: cap ? cap - count * helperMiB : usual, helperMiB, helpers: count };
}

function retireLater(): void {
  clearTimeout(retirement);
  retirement = setTimeout(() => {
    for (const helper of helpers) helper.retire();
  }, RETIRE_MS);
  // In Node a timer would keep the process alive.
  retirement.unref?.();
}

/** Runs a job once, with helpers as they come free. Returns the function that stops it. */
function run<T>(launch: Launch<T>, listener: Listener<T>): () => void {
  const { order } = launch;
  const shares = sharesOf(launch);
  /** By the helper's number. One that has failed stays here, and so is not asked again. */
  const enlisted = new Map<number, Handle>();
  let firstReportAt: number | undefined;
  let over = false;

  function enlist(remote: Remote, helper: number): void {
    const { port1, port2 } = new MessageChannel();
    const dismiss = (): void => job.notify({ type: "dismiss", helper });
    job.notify({ type: "enlist", helper, port: port1 });
    const handle = remote.start(
      { type: "help", order, memoryMiB: shares.helperMiB, port: port2 },
      { progress() {}, done() {}, failed: dismiss },
    );
    enlisted.set(helper, handle);
  }

  function enlistTheFree(): void {
    firstReportAt ??= performance.now();
    const lasts = performance.now() - firstReportAt >= LASTING_MS;
    helpers.slice(0, shares.helpers).forEach((remote, helper) => {
      if (!enlisted.has(helper) && remote.free && (lasts || remote.running)) enlist(remote, helper);
    });
  }

  function stopHelpers(): void {
    over = true;
    for (const handle of enlisted.values()) handle.stop();
    if (enlisted.size > 0) retireLater();
  }

  const job = leader.start<T>(
    { type: "start", order, memoryMiB: shares.leaderMiB, expectsHelp: shares.helpers > 0 },
    {
      progress(soFar) {
        listener.progress(soFar);
        if (!over && leader.running) enlistTheFree();
      },
      done(result) {
        stopHelpers();
        listener.done(result);
      },
      failed(error) {
        stopHelpers();
        listener.failed(error);
      },
    },
  );
  return () => {
    job.stop();
    stopHelpers();
  };
}

/**
 * Sets a job going, and returns the function that stops it. If its leader dies it starts over, but
 * only once: a second death may well be its own doing.
 */
export function launchJob<T>(launch: Launch<T>, listener: Listener<T>): () => void {
  let latest: T | undefined;
  let stopped = false;
  let stop = run(launch, {
    progress(soFar) {
      latest = soFar;
      listener.progress(soFar);
    },
    done: listener.done,
    failed(error) {
      if (stopped || error.code !== "worker-failed") return listener.failed(error);
      const order = (latest && launch.resume?.(latest)) || launch.order;
      stop = run({ ...launch, order }, listener);
    },
  });
  return () => {
    stopped = true;
    stop();
  };
}
