import { call, init, isReady } from "./module.js";
import { readOptions } from "./options.js";
import { launchJob, USUAL_MEMORY_MIB } from "./pool.js";
import { PROGRESS_MS } from "./protocol.js";
const GRACE_MS = 25;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function withJob(order, memoryMiB, use) {
    const job = call((wasm) => new wasm.Job(order, memoryMiB));
    try {
        return use(job);
    }
    finally {
        job.free();
    }
}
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
export async function runJob(makeOrder, options, resume) {
    const { timeLimitMs, memoryMiB, onProgress, signal } = readOptions(options);
    const deadline = performance.now() + timeLimitMs;
    const order = makeOrder();
    if (!isReady())
        await init();
    let [latest, shareable] = withJob(order, USUAL_MEMORY_MIB, (job) => [
        call(() => job.report()),
        job.shareable(),
    ]);
    if (signal?.aborted)
        return latest;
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
            stop();
            how();
        }
        function giveLatest() {
            settle(() => resolve(latest));
        }
        const stop = launchJob({ order, shareable, memoryMiB, resume }, {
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
            done: (result) => settle(() => resolve(result ?? latest)),
            failed: (error) => settle(() => (late ? resolve(latest) : reject(error))),
        });
        signal?.addEventListener("abort", giveLatest);
        if (timeLimitMs <= LONGEST_TIMER_MS) {
            const timeIsUp = () => {
                late = true;
                stop();
                timer = setTimeout(giveLatest, GRACE_MS);
            };
            timer = setTimeout(timeIsUp, Math.max(0, deadline - performance.now()));
        }
    });
}
