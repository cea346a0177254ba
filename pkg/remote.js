import { MayanError, messageOf } from "./error.js";
import { compiled } from "./module.js";
import { platform } from "./platform.js";
const TICK_MS = 1000;
const PATIENCE = { starting: 30, running: 10 };
export class Remote {
    #entries = new Map();
    #budgetMiB;
    #fallback;
    #thread;
    #state = "starting";
    #lastId = 0;
    #watchdog;
    #patience = 0;
    #warned = false;
    constructor(budgetMiB, fallback) {
        this.#budgetMiB = budgetMiB;
        this.#fallback = fallback;
    }
    get running() {
        return this.#thread !== undefined && this.#state === "running";
    }
    get free() {
        return this.#active().length === 0;
    }
    get freeMiB() {
        return this.#active().reduce((free, it) => free - it.assignment.memoryMiB, this.#budgetMiB);
    }
    start(assignment, listener) {
        const id = ++this.#lastId;
        const entry = { assignment, listener, stopped: false };
        this.#entries.set(id, entry);
        this.#watchdog ??= setInterval(() => {
            if (--this.#patience <= 0)
                this.#lose("it stopped answering");
        }, TICK_MS);
        if (this.#thread)
            this.#thread.post({ id, ...assignment });
        else
            this.#spawn(platform.spawn);
        return {
            stop: () => {
                if (this.#entries.has(id) && !entry.stopped)
                    this.#thread?.post({ type: "stop", id });
                entry.stopped = true;
            },
            notify: (notice) => this.#entries.has(id) && this.#thread?.post({ id, ...notice }),
        };
    }
    retire() {
        if (this.#entries.size === 0)
            this.#terminate();
    }
    #active() {
        return [...this.#entries.values()].filter(({ stopped }) => !stopped);
    }
    #spawn(spawn) {
        let thread = { post() { }, terminate() { } };
        const died = (cause) => thread === this.#thread && this.#lose(cause);
        try {
            thread = spawn((reply) => thread === this.#thread && this.#receive(reply), died);
            thread.post({ type: "load", module: compiled() });
            for (const [id, { assignment }] of this.#entries)
                thread.post({ id, ...assignment });
        }
        catch (error) {
            queueMicrotask(() => died(messageOf(error)));
        }
        this.#thread = thread;
        this.#state = spawn === this.#fallback ? "fallback" : "starting";
        this.#patience = PATIENCE.starting;
    }
    #receive(reply) {
        this.#patience = PATIENCE.running;
        if (reply.type === "loaded") {
            if (this.#state === "starting")
                this.#state = "running";
        }
        else if (reply.type === "crashed") {
            this.#lose(reply.cause);
        }
        else if (reply.type === "progress") {
            this.#entries.get(reply.id)?.listener.progress(reply.report);
        }
        else if (reply.type === "refused") {
            this.#forget(reply.id)?.failed(new MayanError(reply.error));
        }
        else {
            const listener = this.#forget(reply.id);
            if (reply.memoryMiB > this.#budgetMiB || this.#state === "fallback")
                this.retire();
            listener?.done(reply.report);
        }
    }
    #forget(id) {
        const listener = this.#entries.get(id)?.listener;
        this.#entries.delete(id);
        if (this.#entries.size === 0) {
            clearInterval(this.#watchdog);
            this.#watchdog = undefined;
        }
        return listener;
    }
    #terminate() {
        this.#thread?.terminate();
        this.#thread = undefined;
    }
    #lose(cause) {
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
