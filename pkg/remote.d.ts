import { MayanError } from "./error.js";
import { type Spawn } from "./platform.js";
import type { Assignment } from "./protocol.js";
/** Hears of one job, until the first `done` or `failed`. */
export interface Listener<T> {
    progress(soFar: T): void;
    done(result: T): void;
    failed(error: MayanError): void;
}
/** Steers one job. It does nothing once the job has ended. */
export interface Handle {
    /** Asks for the job to end. Its listener's `done` follows, with what it has found. */
    stop(): void;
    /** Tells a search whether another one hunts for short answers, so that it need only prove. */
    huntElsewhere(elsewhere: boolean): void;
}
/** A worker that starts when it is first needed, and again after it has died. */
export declare class Remote {
    #private;
    /**
     * @param budgetMiB the memory that its jobs should share
     * @param fallback takes the jobs of a worker that does not start
     */
    constructor(budgetMiB: number, fallback?: Spawn);
    get idle(): boolean;
    /** The part of the budget that no running job has a claim on. */
    get freeMiB(): number;
    /** The listener is never called before this returns. */
    start<T>(order: Assignment, listener: Listener<T>): Handle;
}
