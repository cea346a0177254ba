import { platform } from "./platform.js";
import { Remote } from "./remote.js";
import { standIn } from "./stand-in.js";
export const USUAL_MEMORY_MIB = 64;
const LEADER_BUDGET_MIB = 88;
const HELPERS_BUDGET_MIB = 20;
const MOST_HELPERS = 7;
const LASTING_MS = 40;
const RETIRE_MS = 30_000;
const leader = new Remote(LEADER_BUDGET_MIB, standIn);
const helpers = Array.from({ length: MOST_HELPERS }, () => new Remote(HELPERS_BUDGET_MIB + 8));
let retirement;
function sharesOf({ shareable, memoryMiB: cap }) {
    const allMiB = Math.min(HELPERS_BUDGET_MIB, Math.floor((cap ?? Number.POSITIVE_INFINITY) / 4));
    const count = shareable ? Math.max(0, Math.min(MOST_HELPERS, platform.cores() - 1, allMiB)) : 0;
    const helperMiB = count && Math.floor(allMiB / count);
    const { freeMiB } = leader;
    const usual = freeMiB >= USUAL_MEMORY_MIB ? USUAL_MEMORY_MIB : Math.max(1, Math.floor(freeMiB / 3));
    return { leaderMiB: cap ? cap - count * helperMiB : usual, helperMiB, helpers: count };
}
function retireLater() {
    clearTimeout(retirement);
    retirement = setTimeout(() => {
        for (const helper of helpers)
            helper.retire();
    }, RETIRE_MS);
    retirement.unref?.();
}
function run(launch, listener) {
    const { order } = launch;
    const shares = sharesOf(launch);
    const enlisted = new Map();
    let firstReportAt;
    let over = false;
    function enlist(remote, helper) {
        const { port1, port2 } = new MessageChannel();
        const dismiss = () => job.notify({ type: "dismiss", helper });
        job.notify({ type: "enlist", helper, port: port1 });
        const handle = remote.start({ type: "help", order, memoryMiB: shares.helperMiB, port: port2 }, { progress() { }, done() { }, failed: dismiss });
        enlisted.set(helper, handle);
    }
    function enlistTheFree() {
        firstReportAt ??= performance.now();
        const lasts = performance.now() - firstReportAt >= LASTING_MS;
        helpers.slice(0, shares.helpers).forEach((remote, helper) => {
            if (!enlisted.has(helper) && remote.free && (lasts || remote.running))
                enlist(remote, helper);
        });
    }
    function stopHelpers() {
        over = true;
        for (const handle of enlisted.values())
            handle.stop();
        if (enlisted.size > 0)
            retireLater();
    }
    const job = leader.start({ type: "start", order, memoryMiB: shares.leaderMiB, expectsHelp: shares.helpers > 0 }, {
        progress(soFar) {
            listener.progress(soFar);
            if (!over && leader.running)
                enlistTheFree();
        },
        done(result) {
            stopHelpers();
            listener.done(result);
        },
        failed(error) {
            stopHelpers();
            listener.failed(error);
        },
    });
    return () => {
        job.stop();
        stopHelpers();
    };
}
export function launchJob(launch, listener) {
    let latest;
    let stopped = false;
    let stop = run(launch, {
        progress(soFar) {
            latest = soFar;
            listener.progress(soFar);
        },
        done: listener.done,
        failed(error) {
            if (stopped || error.code !== "worker-failed")
                return listener.failed(error);
            const order = (latest && launch.resume?.(latest)) || launch.order;
            stop = run({ ...launch, order }, listener);
        },
    });
    return () => {
        stopped = true;
        stop();
    };
}
