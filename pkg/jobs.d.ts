import { type JobOptions, type Options } from "./options.js";
import type { Order } from "./wasm/mayan.js";
/** Runs a job on this thread, until it ends or its time is up. */
export declare function runJobNow<T>(order: Order, options?: Options<T>): T;
/**
 * Runs a job in workers. Stopped or out of time, it resolves with what is known.
 * @param makeOrder called at once; a function, so that what it throws rejects the promise
 * @param resume the order with which to start over if its worker dies; by default the same
 */
export declare function runJob<T>(makeOrder: () => Order, options?: JobOptions<T>, resume?: (soFar: T) => Order): Promise<T>;
