import { MayanError, messageOf } from "./error.js";
import { compiled } from "./module.js";
import { platform } from "./platform.js";
// A busy worker reports many times a second, and a browser sends no event when it kills one.
// Silence is counted in ticks and not by the clock, which runs on while a device sleeps.
const TICK_MS = 1000;
const PATIENCE = { starting: 30, running: 8 };
/** A worker that starts when it is first needed, and again after it has died. */
export class Remote {
    #jobs = new Map();
    #budgetMiB;
    #thread;
    #lastId = 0;
    #watchdog;
    #patience = 0;
    /** @param budgetMiB the memory that its jobs should share */
    constructor(budgetMiB) {
        this.#budgetMiB = budgetMiB;
    }
    get idle() {
        return this.#jobs.size === 0;
    }
    /** The part of the budget that no running job has a claim on. */
    get freeMiB() {
        return [...this.#jobs.values()].reduce((free, job) => free - job.memoryMiB, this.#budgetMiB);
    }
    /** The listener is never called before this returns. */
    start(order, listener) {
        const id = ++this.#lastId;
        const job = { listener, memoryMiB: order.memoryMiB };
        this.#jobs.set(id, job);
        this.#watchdog ??= setInterval(() => {
            if (--this.#patience <= 0)
                this.#die("it stopped answering");
        }, TICK_MS);
        try {
            (this.#thread ?? this.#spawn()).post({ type: "start", id, ...order });
        }
        catch (error) {
            queueMicrotask(() => this.#die(messageOf(error)));
        }
        return {
            stop: () => {
                // The worker frees it before it reads of any later job.
                job.memoryMiB = 0;
                this.#thread?.post({ type: "stop", id });
            },
            huntElsewhere: (elsewhere) => this.#thread?.post({ type: "hunt-elsewhere", id, elsewhere }),
        };
    }
    #spawn() {
        const thread = platform.spawn((reply) => thread === this.#thread && this.#receive(reply), (cause) => thread === this.#thread && this.#die(cause));
        this.#thread = thread;
        this.#patience = PATIENCE.starting;
        thread.post({ type: "load", module: compiled() });
        return thread;
    }
    #receive(reply) {
        this.#patience = PATIENCE.running;
        if (reply.type === "crashed") {
            this.#die(reply.cause);
        }
        else if (reply.type === "progress") {
            this.#jobs.get(reply.id)?.listener.progress(reply.report);
        }
        else if (reply.type === "refused") {
            this.#forget(reply.id)?.failed(new MayanError(reply.error));
        }
        else {
            const listener = this.#forget(reply.id);
            // WebAssembly memory never shrinks: ending the worker is the only way to give it back.
            if (this.idle && reply.memoryMiB > this.#budgetMiB)
                this.#retire();
            listener?.done(reply.report);
        }
    }
    #forget(id) {
        const listener = this.#jobs.get(id)?.listener;
        this.#jobs.delete(id);
        if (this.idle) {
            clearInterval(this.#watchdog);
            this.#watchdog = undefined;
        }
        return listener;
    }
    #retire() {
        this.#thread?.terminate();
        this.#thread = undefined;
    }
    #die(cause) {
        this.#retire();
        const message = `the background worker failed: ${cause}`;
        for (const id of [...this.#jobs.keys()]) {
            this.#forget(id)?.failed(new MayanError({ code: "worker-failed", message }));
        }
    }
}
