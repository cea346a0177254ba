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
    if (request.first.finished || request.first.lowerBound === undefined)
        return launchInWorker(request, listener);
    // A cap that the caller sets is for both workers together.
    const cap = request.memoryMiB;
    const huntMiB = cap ? Math.min(HUNT_MEMORY_MIB, Math.floor(cap / 4)) : HUNT_MEMORY_MIB;
    /** It only ever improves, even if a worker dies and starts over. */
    let known = request.first;
    let huntNodes = 0;
    let hunt;
    let stopped = false;
    function total() {
        return { ...known, nodes: known.nodes + huntNodes };
    }
    function report() {
        if (known.optimal)
            stopHunt();
        listener.progress(total());
    }
    function hearProof(soFar) {
        known = soFar.finished ? soFar : { ...merge(known, soFar), nodes: soFar.nodes, ms: soFar.ms };
    }
    function hearHunt(soFar) {
        huntNodes = soFar.nodes;
        const before = known.moves.length;
        known = merge(known, soFar);
        if (known.moves.length !== before)
            report();
    }
    function startHunt() {
        return hunter.start({
            order: { type: "hunt", puzzle: request.order.puzzle },
            memoryMiB: huntMiB,
        }, {
            progress(soFar) {
                // The first worker hunts too until this one is seen to run.
                if (huntNodes === 0)
                    proof.huntElsewhere(true);
                hearHunt(soFar);
            },
            done: hearHunt,
            // One worker can do both jobs, only more slowly.
            failed: () => proof.huntElsewhere(false),
        });
    }
    function stopHunt() {
        if (!stopped)
            hunt?.stop();
        stopped = true;
    }
    const proof = launchInWorker({ ...request, memoryMiB: cap && cap - huntMiB }, {
        progress(soFar) {
            hearProof(soFar);
            const worthIt = known.ms >= LONG_MS && !known.optimal && !stopped && huntMiB > 0;
            if (worthIt && hunter.idle && platform.cores() > 1)
                hunt ??= startHunt();
            report();
        },
        done(last) {
            hearProof(last);
            stopHunt();
            listener.done(total());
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
