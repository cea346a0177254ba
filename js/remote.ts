// One worker, as the calling thread sees it.

import { MayanError, messageOf } from "./error.js";
import { compiled } from "./module.js";
import { platform, type Spawn, type Thread } from "./platform.js";
import type { Assignment, Notice, Reply } from "./protocol.js";

/** Hears of one assignment, until the first `done` or `failed`. */
export interface Listener<T> {
  progress(soFar: T): void;
  /** There is no result if it was stopped before it began. */
  done(result: T | undefined): void;
  failed(error: MayanError): void;
}

/** Steers one assignment. It does nothing once that has ended. */
export interface Handle {
  /** Asks for it to end. Its listener's `done` follows, with what it has found. */
  stop(): void;
  notify(notice: Notice): void;
}

interface Entry {
  assignment: Assignment;
  listener: Listener<never>;
  stopped: boolean;
}

// A busy worker reports many times a second, and a browser sends no event when it kills one.
// Silence is counted in ticks and not by the clock, which runs on while a device sleeps.
const TICK_MS = 1000;
const PATIENCE = { starting: 30, running: 10 };

/** A worker that starts when it is first needed, and again after it has died. */
export class Remote {
  readonly #entries = new Map<number, Entry>();
  readonly #budgetMiB: number;
  readonly #fallback: Spawn | undefined;
  #thread: Thread | undefined;
  #state: "starting" | "running" | "fallback" = "starting";
  #lastId = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #patience = 0;
  #warned = false;

  /**
   * @param budgetMiB the memory that its assignments should share
   * @param fallback takes the assignments of a worker that does not start
   */
  constructor(budgetMiB: number, fallback?: Spawn) {
    this.#budgetMiB = budgetMiB;
    this.#fallback = fallback;
  }

  /** Whether it has a real worker, which has answered. */
  get running(): boolean {
    return this.#thread !== undefined && this.#state === "running";
  }

  /** Whether all its assignments have ended or been told to. */
  get free(): boolean {
    return this.#active().length === 0;
  }

  /** The part of the budget that no assignment has a claim on. */
  get freeMiB(): number {
    return this.#active().reduce((free, it) => free - it.assignment.memoryMiB, this.#budgetMiB);
  }

  /** The listener is never called before this returns. */
  start<T>(assignment: Assignment, listener: Listener<T>): Handle {
    const id = ++this.#lastId;
    const entry = { assignment, listener, stopped: false };
    this.#entries.set(id, entry);
    this.#watchdog ??= setInterval(() => {
      if (--this.#patience <= 0) this.#lose("it stopped answering");
    }, TICK_MS);
    if (this.#thread) this.#thread.post({ id, ...assignment });
    else this.#spawn(platform.spawn);
    return {
      stop: () => {
        if (this.#entries.has(id) && !entry.stopped) this.#thread?.post({ type: "stop", id });
        entry.stopped = true;
      },
      notify: (notice) => this.#entries.has(id) && this.#thread?.post({ id, ...notice }),
    };
  }

  /** Ends a worker that has nothing to do. WebAssembly gives memory back in no other way. */
  retire(): void {
    if (this.#entries.size === 0) this.#terminate();
  }

  /** The worker frees a stopped assignment before it reads of any later one. */
  #active(): Entry[] {
    return [...this.#entries.values()].filter(({ stopped }) => !stopped);
  }

  /** Starts a worker and hands it every assignment. */
  #spawn(spawn: Spawn): void {
    let thread: Thread = { post() {}, terminate() {} };
    const died = (cause: string): unknown => thread === this.#thread && this.#lose(cause);
    try {
      thread = spawn((reply) => thread === this.#thread && this.#receive(reply), died);
      thread.post({ type: "load", module: compiled() });
      for (const [id, { assignment }] of this.#entries) thread.post({ id, ...assignment });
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
      this.#lose(reply.cause);
    } else if (reply.type === "progress") {
      this.#entries.get(reply.id)?.listener.progress(reply.report as never);
    } else if (reply.type === "refused") {
      this.#forget(reply.id)?.failed(new MayanError(reply.error));
    } else {
      const listener = this.#forget(reply.id);
      if (reply.memoryMiB > this.#budgetMiB || this.#state === "fallback") this.retire();
      listener?.done(reply.report as never);
    }
  }

  #forget(id: number): Listener<never> | undefined {
    const listener = this.#entries.get(id)?.listener;
    this.#entries.delete(id);
    if (this.#entries.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
    return listener;
  }

  #terminate(): void {
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  /** Gives up the worker. Its assignments fail, unless it never started and there is a fallback. */
  #lose(cause: string): void {
    const fallback = this.#state === "starting" ? this.#fallback : undefined;
    this.#terminate();
    const lost = [...this.#entries].filter(([, { stopped }]) => stopped || !fallback);
    const listeners = lost.map(([id]) => this.#forget(id));
    if (fallback && this.#entries.size > 0) {
      if (!this.#warned)
        console.warn(`mayan-puzzle works on this thread, as no worker starts: ${cause}`);
      this.#warned = true;
      this.#spawn(fallback);
    }
    const message = `the background worker failed: ${cause}`;
    for (const listener of listeners) {
      listener?.failed(new MayanError({ code: "worker-failed", message }));
    }
  }
}
