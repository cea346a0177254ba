import { Assistant, Job } from "./wasm/mayan.js";
const SLICE_MS = 8;
const FIRST_SLICE_MS = 4;
const SHARED_SLICE_MS = 0.25;
const LATE_MS = 250;
const LONGEST_REST_MS = 50;
export function leading({ order, memoryMiB, expectsHelp }, interrupt) {
    const helpers = new Map();
    let job;
    return {
        get shared() {
            return helpers.size > 0;
        },
        waiting: false,
        run(anyShared) {
            for (const [number, helper] of helpers) {
                if (performance.now() < helper.lateAt)
                    continue;
                helper.lateAt = Number.POSITIVE_INFINITY;
                job?.dismiss(number);
            }
            if (job)
                return job.run(anyShared ? SHARED_SLICE_MS : SLICE_MS);
            job = new Job(order, memoryMiB);
            if (job.run(0))
                return true;
            if (expectsHelp)
                job.expectHelp();
            return job.run(FIRST_SLICE_MS);
        },
        report: () => job?.report(),
        hear(notice) {
            const { helper } = notice;
            if (notice.type === "dismiss") {
                helpers.get(helper)?.port.close();
                helpers.delete(helper);
                job?.dismiss(helper);
                return;
            }
            const entry = { port: notice.port, lateAt: Number.POSITIVE_INFINITY };
            helpers.set(helper, entry);
            entry.port.onmessage = ({ data }) => interrupt(() => {
                if (!helpers.has(helper))
                    return;
                entry.lateAt = performance.now() + LATE_MS;
                entry.port.postMessage(job?.exchange(helper, data));
            });
        },
        free() {
            for (const { port } of helpers.values())
                port.close();
            job?.free();
        },
    };
}
export function helping({ order, memoryMiB, port }, interrupt) {
    let assistant;
    let idle = false;
    let asking = false;
    let busyAt = performance.now();
    let rest;
    function ask() {
        port.postMessage(assistant?.news());
    }
    port.onmessage = ({ data }) => interrupt(() => {
        if (assistant?.receive(data))
            busyAt = performance.now();
        idle = asking = false;
    });
    return {
        shared: true,
        get waiting() {
            return idle;
        },
        run() {
            assistant ??= new Assistant(order, memoryMiB);
            idle = assistant.run(SHARED_SLICE_MS);
            if (!idle)
                busyAt = performance.now();
            if (asking)
                return false;
            asking = true;
            const restMs = Math.min((performance.now() - busyAt) / 8, LONGEST_REST_MS);
            if (restMs < 1)
                ask();
            else
                rest = setTimeout(() => interrupt(ask), restMs);
            return false;
        },
        report: () => undefined,
        hear() { },
        free() {
            clearTimeout(rest);
            port.close();
            assistant?.free();
        },
    };
}
