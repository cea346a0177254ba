import { type Reply, type Request } from "./protocol.js";
/** A running worker. */
export interface Thread {
    post(request: Request): void;
    terminate(): void;
}
/** Starts a worker, which answers only after this has returned. */
export type Spawn = (onReply: (reply: Reply) => void, onDeath: (cause: string) => void) => Thread;
/** What differs between a browser, a bundle that holds the module, and Node. */
export interface Platform {
    /** Gets the module's file: the package's own, unless an address is given. */
    load(url?: URL | string): Promise<Response | BufferSource>;
    spawn: Spawn;
    cores(): number;
}
/** Where the package keeps the module. Bundlers look for exactly this expression. */
export declare function moduleUrl(): URL;
/** A worker that runs this text. Its address is kept, as a worker fetches it only later. */
export declare function workerOf(script: string): Worker;
/** Starts the browser's workers in the given way. */
export declare function spawning(create: () => Worker): Spawn;
/** The browser's, until another entry point puts its own in their place. */
export declare const platform: Platform;
