import { MayanError } from "./error.js";
import { type Spawn } from "./platform.js";
import type { Assignment, Notice } from "./protocol.js";
/** Hears of one assignment, until the first `done` or `failed`. */
export interface Listener<T> {
    progress(soFar: T): void;
    /** There is no result if it was stopped before it began. */
    done(result: T | undefined): void;
    failed(error: MayanError): void;
}
/** Steers one assignment. It does nothing once that has ended. */
export interface Handle {
    /** Asks for it to end. Its listener's `done` follows, with what it has found. */
    stop(): void;
    notify(notice: Notice): void;
}
/** A worker that starts when it is first needed, and again after it has died. */
export declare class Remote {
    #private;
    /**
     * @param budgetMiB the memory that its assignments should share
     * @param fallback takes the assignments of a worker that does not start
     */
    constructor(budgetMiB: number, fallback?: Spawn);
    /** Whether it has a real worker, which has answered. */
    get running(): boolean;
    /** Whether all its assignments have ended or been told to. */
    get free(): boolean;
    /** The part of the budget that no assignment has a claim on. */
    get freeMiB(): number;
    /** The listener is never called before this returns. */
    start<T>(assignment: Assignment, listener: Listener<T>): Handle;
    /** Ends a worker that has nothing to do. WebAssembly gives memory back in no other way. */
    retire(): void;
}
