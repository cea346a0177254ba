// A long search for the shortest answer takes two workers: one proves, the other hunts.
import { launchInWorker } from "./jobs.js";
import { merge } from "./merge.js";
import { platform } from "./platform.js";
import { Remote } from "./remote.js";
/** A search that ends sooner than this starts no second worker. */
const LONG_MS = 100;
const HUNT_MEMORY_MIB = 24;
const hunter = new Remote(HUNT_MEMORY_MIB + 4);
/** Starts a search, and a hunt beside it if it turns out to be long. */
export function race(request, listener) {
    // Only the goal `shortest` has a lower bound.
    if (request.first.lowerBound === undefined)
        return launchInWorker(request, listener);
    // A cap that the caller sets is for both workers together.
    const cap = request.memoryMiB;
    const huntMiB = cap ? Math.min(HUNT_MEMORY_MIB, Math.floor(cap / 4)) : HUNT_MEMORY_MIB;
    let proved = request.first;
    let hunted;
    let hunt;
    let stopped = false;
    function startHunt() {
        return hunter.start({ name: "hunt", input: request.input, memoryMiB: huntMiB }, {
            progress(soFar) {
                // The first worker hunts too until this one is seen to run.
                if (!hunted)
                    proof.huntElsewhere(true);
                hunted = soFar;
                report();
            },
            done(last) {
                hunted = last;
                report();
            },
            // One worker can do both jobs, only more slowly.
            failed: () => proof.huntElsewhere(false),
        });
    }
    function report() {
        const soFar = merge(proved, hunted);
        if (soFar.optimal)
            hunt?.stop();
        listener.progress(soFar);
    }
    function stopHunt() {
        stopped = true;
        hunt?.stop();
    }
    const proof = launchInWorker({ ...request, memoryMiB: cap && cap - huntMiB }, {
        progress(soFar) {
            proved = soFar;
            const worthIt = soFar.ms >= LONG_MS && !soFar.optimal && !stopped && huntMiB > 0;
            if (worthIt && hunter.idle && platform.cores() > 1)
                hunt ??= startHunt();
            report();
        },
        done(last) {
            proved = last;
            stopHunt();
            listener.done(merge(last, hunted));
        },
        failed(error) {
            stopHunt();
            listener.failed(error);
        },
    });
    return {
        stop() {
            stopHunt();
            proof.stop();
        },
    };
}
