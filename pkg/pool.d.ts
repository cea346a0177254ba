import { type Listener } from "./remote.js";
import type { Order } from "./wasm/mayan.js";
/** What one job's leader may use unless it is told otherwise. */
export declare const USUAL_MEMORY_MIB = 64;
/** A job whose order has been checked. */
export interface Launch<T> {
    order: Order;
    /** Whether other workers can help with it. */
    shareable: boolean;
    /** For all its workers together. Left out, it is a share of their budgets. */
    memoryMiB: number | undefined;
    /** The order with which to start over, if what was reported so far can be kept. */
    resume?: ((soFar: T) => Order) | undefined;
}
/**
 * Sets a job going, and returns the function that stops it. If its leader dies it starts over, but
 * only once: a second death may well be its own doing.
 */
export declare function launchJob<T>(launch: Launch<T>, listener: Listener<T>): () => void;
