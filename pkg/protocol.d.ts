import type { ErrorInfo } from "./error.js";
import type { Order } from "./wasm/mayan.js";
/** The time between two reports of a job's progress. */
export declare const PROGRESS_MS = 50;
/** Work for a worker: a job of its own, or help with a job whose worker is at the end of `port`. */
export type Assignment = {
    type: "start";
    order: Order;
    memoryMiB: number;
    expectsHelp: boolean;
} | {
    type: "help";
    order: Order;
    memoryMiB: number;
    port: MessagePort;
};
/** Tells a job that a helper has come, or is lost. */
export type Notice = {
    type: "enlist";
    helper: number;
    port: MessagePort;
} | {
    type: "dismiss";
    helper: number;
};
/** A message to a worker. The first is `load`. */
export type Request = {
    type: "load";
    module: WebAssembly.Module;
} | ({
    id: number;
} & (Assignment | Notice | {
    type: "stop";
}));
/**
 * A message from a worker. Each assignment ends with one `done` or `refused`, stopped or not. A
 * helper has no report, and neither has a job that was stopped before it began.
 */
export type Reply = {
    type: "loaded";
} | {
    type: "progress";
    id: number;
    report?: unknown;
} | {
    type: "done";
    id: number;
    report?: unknown;
    memoryMiB: number;
} | {
    type: "refused";
    id: number;
    error: ErrorInfo;
} | {
    type: "crashed";
    cause: string;
};
/** What a request hands over instead of copying. */
export declare function portsOf(request: Request): MessagePort[];
