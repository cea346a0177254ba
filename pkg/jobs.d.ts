import { type JobOptions, type Options } from "./options.js";
import { type Handle, type Listener } from "./remote.js";
import type { Order } from "./wasm/mayan.js";
/** A job whose input has been checked. */
export interface Request<T> {
    order: Order;
    /** Left out, it is a share of the worker's budget. */
    memoryMiB: number | undefined;
    /** What is known before any work. */
    first: T;
}
/** Sets a job going. */
export type Launch<T> = (request: Request<T>, listener: Listener<T>) => Pick<Handle, "stop">;
/** Starts a job in the worker that all jobs share. */
export declare function launchInWorker<T>(request: Request<T>, listener: Listener<T>): Handle;
/** Runs a job on this thread, until it ends or its time is up. */
export declare function runJobNow<T>(order: Order, options?: Options<T>): T;
/**
 * Runs a job in the worker. Stopped or out of time, it resolves with what is known.
 * @param makeOrder called at once; a function, so that what it throws rejects the promise
 */
export declare function runJob<T>(makeOrder: () => Order, options?: JobOptions<T>, launch?: Launch<T>): Promise<T>;
