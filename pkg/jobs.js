// Runs the module's jobs, on this thread or in the worker, within their time and memory.
import { call, init, isReady } from "./module.js";
import { readOptions } from "./options.js";
import { PROGRESS_MS } from "./protocol.js";
import { Remote } from "./remote.js";
import { standIn } from "./stand-in.js";
/** What one job may use unless it is told otherwise. */
const USUAL_MEMORY_MIB = 64;
/** With the hunt's worker and the calling thread, this keeps a page under 128 MiB. */
const WORKER_BUDGET_MIB = 88;
/** How long past its time limit a job's last report is waited for. */
const GRACE_MS = 25;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const worker = new Remote(WORKER_BUDGET_MIB, standIn);
/** Starts a job in the worker that all jobs share. */
export function launchInWorker(request, listener) {
    const free = worker.freeMiB;
    const share = free >= USUAL_MEMORY_MIB ? USUAL_MEMORY_MIB : Math.max(1, Math.floor(free / 3));
    const { order, memoryMiB = share } = request;
    return worker.start({ order, memoryMiB }, listener);
}
function withJob(order, memoryMiB, use) {
    const job = call((wasm) => new wasm.Job(order, memoryMiB));
    try {
        return use(job);
    }
    finally {
        job.free();
    }
}
/** Runs a job on this thread, until it ends or its time is up. */
export function runJobNow(order, options) {
    const { timeLimitMs, memoryMiB = USUAL_MEMORY_MIB, onProgress } = readOptions(options);
    const deadline = performance.now() + timeLimitMs;
    const leftMs = () => deadline - performance.now();
    return withJob(order, memoryMiB, (job) => {
        const report = () => call(() => job.report());
        while (!job.run(Math.min(PROGRESS_MS, leftMs())) && leftMs() > 0)
            onProgress?.(report());
        return report();
    });
}
/**
 * Runs a job in the worker. Stopped or out of time, it resolves with what is known.
 * @param makeOrder called at once; a function, so that what it throws rejects the promise
 */
export async function runJob(makeOrder, options, launch = launchInWorker) {
    const { timeLimitMs, memoryMiB, onProgress, signal } = readOptions(options);
    const deadline = performance.now() + timeLimitMs;
    const order = makeOrder();
    if (!isReady())
        await init();
    let latest = withJob(order, USUAL_MEMORY_MIB, (job) => call(() => job.report()));
    if (signal?.aborted)
        return latest;
    const request = { order, memoryMiB, first: latest };
    return new Promise((resolve, reject) => {
        let timer;
        let settled = false;
        let late = false;
        function settle(how) {
            if (settled)
                return;
            settled = true;
            clearTimeout(timer);
            signal?.removeEventListener("abort", giveLatest);
            job.stop();
            how();
        }
        function giveLatest() {
            settle(() => resolve(latest));
        }
        const job = launch(request, {
            progress(soFar) {
                if (settled)
                    return;
                latest = soFar;
                try {
                    onProgress?.(soFar);
                }
                catch (error) {
                    settle(() => reject(error));
                }
            },
            done: (result) => settle(() => resolve(result)),
            failed: (error) => settle(() => (late ? resolve(latest) : reject(error))),
        });
        signal?.addEventListener("abort", giveLatest);
        if (timeLimitMs <= LONGEST_TIMER_MS) {
            const timeIsUp = () => {
                late = true;
                job.stop();
                timer = setTimeout(giveLatest, GRACE_MS);
            };
            timer = setTimeout(timeIsUp, Math.max(0, deadline - performance.now()));
        }
    });
}
