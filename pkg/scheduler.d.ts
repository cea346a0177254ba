import { type Reply, type Request } from "./protocol.js";
/**
 * Returns the worker's message handler.
 * @param defer calls back in a later macrotask, so that messages get through
 */
export declare function scheduler(post: (reply: Reply) => void, defer: (callback: () => void) => void): (request: Request) => void;
