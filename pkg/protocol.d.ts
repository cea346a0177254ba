import type { ErrorInfo } from "./error.js";
/** What a job is to do. */
export interface Order {
    /** One of the names in src/wasm/job.rs. */
    name: string;
    input: unknown;
    memoryMiB: number;
}
/** A message to a worker. The first is `load`. */
export type Request = {
    type: "load";
    module: WebAssembly.Module;
} | ({
    type: "start";
    id: number;
} & Order) | {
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
