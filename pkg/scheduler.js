// The inside of a worker: its jobs take turns, a slice at a time.
import { isErrorInfo, messageOf } from "./error.js";
import { PROGRESS_MS } from "./protocol.js";
import { initSync, Job } from "./wasm/mayan.js";
/** Messages are read between slices, so this is how long a stop or a new job can wait. */
const SLICE_MS = 8;
/**
 * Returns the worker's message handler.
 * @param defer calls back in a later macrotask, so that messages get through
 */
export function scheduler(post, defer) {
    /** In the order of their turns. */
    const jobs = new Map();
    let memory;
    let turnIsDue = false;
    function release(id) {
        jobs.get(id)?.job.free();
        jobs.delete(id);
    }
    function finish(id, job) {
        const report = job.report();
        post({ type: "done", id, report, memoryMiB: memory.buffer.byteLength / 2 ** 20 });
        release(id);
    }
    function guarded(id, action) {
        try {
            action();
        }
        catch (thrown) {
            if (isErrorInfo(thrown)) {
                release(id);
                post({ type: "refused", id, error: thrown });
            }
            else {
                // After a trap the module's state cannot be trusted, so the whole worker is given up.
                jobs.clear();
                post({ type: "crashed", cause: messageOf(thrown) });
            }
        }
    }
    function slice(id, running) {
        jobs.delete(id);
        jobs.set(id, running);
        if (running.job.run(SLICE_MS)) {
            finish(id, running.job);
        }
        else if (performance.now() >= running.nextReport) {
            running.nextReport = performance.now() + PROGRESS_MS;
            post({ type: "progress", id, report: running.job.report() });
        }
    }
    function scheduleTurn() {
        if (turnIsDue || jobs.size === 0)
            return;
        turnIsDue = true;
        defer(() => {
            turnIsDue = false;
            const [first] = jobs;
            if (first)
                guarded(first[0], () => slice(...first));
            scheduleTurn();
        });
    }
    function handle(request) {
        if (request.type === "load") {
            memory = initSync({ module: request.module }).memory;
            post({ type: "loaded" });
        }
        else if (request.type === "start") {
            // The first slice does not wait its turn, since most jobs need no second one.
            const job = new Job(request.order, request.memoryMiB);
            slice(request.id, { job, nextReport: 0 });
        }
        else {
            const job = jobs.get(request.id)?.job;
            if (request.type === "hunt-elsewhere")
                job?.huntElsewhere(request.elsewhere);
            else if (job)
                finish(request.id, job);
        }
    }
    return (request) => {
        guarded("id" in request ? request.id : 0, () => handle(request));
        scheduleTurn();
    };
}
