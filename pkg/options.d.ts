import type { Answer } from "./wasm/mayan.js";
/** The settings of anything that can take long. `T` is its result. */
export interface Options<T = Answer> {
    /** When to stop and give what is known: 10 000 by default, `Infinity` for never. */
    timeLimitMs?: number;
    /** The most memory that its tables may take. It takes only what it needs. */
    memoryMiB?: number;
    /** Hears what is known so far, about every 50 ms. */
    onProgress?(soFar: T): void;
}
/** The settings of a call that runs in the worker. */
export interface JobOptions<T = Answer> extends Options<T> {
    /** Stops it at once. The promise then resolves with what is known, and does not reject. */
    signal?: AbortSignal;
}
/** Checks the options, and fills in the time limit. */
export declare function readOptions<T>(options?: JobOptions<T>): JobOptions<T> & {
    timeLimitMs: number;
};
