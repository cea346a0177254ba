import type { Reply, Request } from "./protocol.js";
/** A running worker. */
export interface Thread {
    post(request: Request): void;
    terminate(): void;
}
/** Starts a worker, which answers only after this has returned. */
export type Spawn = (onReply: (reply: Reply) => void, onDeath: (cause: string) => void) => Thread;
/** What differs between a browser and Node. */
export interface Platform {
    /** Gets the module's file. */
    load(url: URL | string): Promise<Response | BufferSource>;
    spawn: Spawn;
    cores(): number;
}
/** The browser's, until the Node entry point puts its own in their place. */
export declare const platform: Platform;
