import type { ErrorInfo } from "./error.js";
import type { Order } from "./wasm/mayan.js";
/** The time between two reports of a job's progress. */
export declare const PROGRESS_MS = 50;
export interface Assignment {
    order: Order;
    memoryMiB: number;
}
/** A message to a worker. The first is `load`. */
export type Request = {
    type: "load";
    module: WebAssembly.Module;
} | ({
    type: "start";
    id: number;
} & Assignment) | {
    type: "hunt-elsewhere";
    id: number;
    elsewhere: boolean;
} | {
    type: "stop";
    id: number;
};
/** A message from a worker. Each job ends with one `done` or `refused`, stopped or not. */
export type Reply = {
    type: "loaded";
} | {
    type: "progress";
    id: number;
    report: unknown;
} | {
    type: "done";
    id: number;
    report: unknown;
    memoryMiB: number;
} | {
    type: "refused";
    id: number;
    error: ErrorInfo;
} | {
    type: "crashed";
    cause: string;
};
