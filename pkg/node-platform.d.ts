import { type Platform } from "./platform.js";
/** Node reads the module from disk, and has workers of its own kind, which run `script`. */
export declare function nodePlatform(script: () => URL): Platform;
