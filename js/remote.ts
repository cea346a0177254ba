import { MayanError, messageOf } from "./error.js";
import { compiled } from "./module.js";
import { platform, type Spawn, type Thread } from "./platform.js";
import type { Assignment, Reply } from "./protocol.js";

/** Hears of one job, until the first `done` or `failed`. */
export interface Listener<T> {
  progress(soFar: T): void;
  done(result: T): void;
  failed(error: MayanError): void;
}

/** Steers one job. It does nothing once the job has ended. */
export interface Handle {
  /** Asks for the job to end. Its listener's `done` follows, with what it has found. */
  stop(): void;
  /** Tells a search whether another one hunts for short answers, so that it need only prove. */
  huntElsewhere(elsewhere: boolean): void;
}

interface Job {
  order: Assignment;
  listener: Listener<never>;
  stopped: boolean;
  /** Whether a worker has died under it. A second death may well be its own doing. */
  retried: boolean;
}

// A busy worker reports many times a second, and a browser sends no event when it kills one.
// Silence is counted in ticks and not by the clock, which runs on while a device sleeps.
const TICK_MS = 1000;
const PATIENCE = { starting: 30, running: 10 };

/** A worker that starts when it is first needed, and again after it has died. */
export class Remote {
  readonly #jobs = new Map<number, Job>();
  readonly #budgetMiB: number;
  readonly #fallback: Spawn | undefined;
  #thread: Thread | undefined;
  #state: "starting" | "running" | "fallback" = "starting";
  #lastId = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #patience = 0;

  /**
   * @param budgetMiB the memory that its jobs should share
   * @param fallback takes the jobs of a worker that does not start
   */
  constructor(budgetMiB: number, fallback?: Spawn) {
    this.#budgetMiB = budgetMiB;
    this.#fallback = fallback;
  }

  get idle(): boolean {
    return this.#jobs.size === 0;
  }

  /** The part of the budget that no running job has a claim on. */
  get freeMiB(): number {
    // The worker frees a stopped job before it reads of any later one.
    const running = [...this.#jobs.values()].filter((job) => !job.stopped);
    return running.reduce((free, job) => free - job.order.memoryMiB, this.#budgetMiB);
  }

  /** The listener is never called before this returns. */
  start<T>(order: Assignment, listener: Listener<T>): Handle {
    const id = ++this.#lastId;
    const job = { order, listener, stopped: false, retried: false };
    this.#jobs.set(id, job);
    this.#watchdog ??= setInterval(() => {
      if (--this.#patience <= 0) this.#recover("it stopped answering");
    }, TICK_MS);
    if (this.#thread) this.#thread.post({ type: "start", id, ...order });
    else this.#spawn(platform.spawn);
    return {
      stop: () => {
        job.stopped = true;
        if (this.#jobs.has(id)) this.#thread?.post({ type: "stop", id });
      },
      huntElsewhere: (elsewhere) => this.#thread?.post({ type: "hunt-elsewhere", id, elsewhere }),
    };
  }

  /** Starts a worker and hands it every job. */
  #spawn(spawn: Spawn): void {
    let thread: Thread = { post() {}, terminate() {} };
    const died = (cause: string): unknown => thread === this.#thread && this.#recover(cause);
    try {
      thread = spawn((reply) => thread === this.#thread && this.#receive(reply), died);
      thread.post({ type: "load", module: compiled() });
      for (const [id, job] of this.#jobs) thread.post({ type: "start", id, ...job.order });
    } catch (error) {
      queueMicrotask(() => died(messageOf(error)));
    }
    this.#thread = thread;
    this.#state = spawn === this.#fallback ? "fallback" : "starting";
    this.#patience = PATIENCE.starting;
  }

  #receive(reply: Reply): void {
    this.#patience = PATIENCE.running;
    if (reply.type === "loaded") {
      if (this.#state === "starting") this.#state = "running";
    } else if (reply.type === "crashed") {
      this.#recover(reply.cause);
    } else if (reply.type === "progress") {
      this.#jobs.get(reply.id)?.listener.progress(reply.report as never);
    } else if (reply.type === "refused") {
      this.#forget(reply.id)?.failed(new MayanError(reply.error));
    } else {
      const listener = this.#forget(reply.id);
      // WebAssembly memory never shrinks: ending the worker is the only way to give it back.
      const bloated = reply.memoryMiB > this.#budgetMiB;
      if (this.idle && (bloated || this.#state === "fallback")) this.#retire();
      listener?.done(reply.report as never);
    }
  }

  #forget(id: number): Listener<never> | undefined {
    const listener = this.#jobs.get(id)?.listener;
    this.#jobs.delete(id);
    if (this.idle) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
    return listener;
  }

  #retire(): void {
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  /** Gives up the worker. Each job starts over elsewhere, or fails. */
  #recover(cause: string): void {
    const next = { starting: this.#fallback, running: platform.spawn, fallback: undefined };
    const spawn = next[this.#state];
    const lost: (Listener<never> | undefined)[] = [];
    this.#retire();
    for (const [id, job] of this.#jobs) {
      const spent = job.retried && spawn !== this.#fallback;
      if (!spawn || spent || job.stopped) lost.push(this.#forget(id));
      job.retried = true;
    }
    if (spawn && !this.idle) this.#spawn(spawn);
    const message = `the background worker failed: ${cause}`;
    for (const listener of lost)
      listener?.failed(new MayanError({ code: "worker-failed", message }));
  }
}
