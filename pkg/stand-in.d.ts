import type { Spawn } from "./platform.js";
/**
 * Does a worker's job on the calling thread, where no worker will start: its script is blocked,
 * or a bundler has left it behind. The slices are short enough for a page to stay responsive.
 */
export declare const standIn: Spawn;
