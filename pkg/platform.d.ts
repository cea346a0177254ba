import type { Reply, Request } from "./protocol.js";
/** A running worker. */
export interface Thread {
    post(request: Request): void;
    terminate(): void;
}
/** What differs between a browser and Node. */
export interface Platform {
    /** Gets the module's file. */
    load(url: URL | string): Promise<Response | BufferSource>;
    spawn(onReply: (reply: Reply) => void, onDeath: (cause: string) => void): Thread;
    cores(): number;
}
/** The browser's, until the Node entry point puts its own in their place. */
export declare const platform: Platform;
