import * as glue from "./wasm/mayan.js";
/** Where the module comes from: its address, its response, its bytes, or itself compiled. */
export type ModuleSource = URL | string | Response | BufferSource | WebAssembly.Module;
/** A source, or a promise of one, bare or in the wrapping that wasm-bindgen's own `init` takes. */
type InitInput = Promised<ModuleSource> | {
    module_or_path: Promised<ModuleSource>;
};
type Promised<T> = T | Promise<T>;
/**
 * Loads the WebAssembly module. Await it before calling anything that is not asynchronous. Later
 * calls cost nothing, except after a failure, when they try again.
 * @param source only needed if the module's file is not where the package keeps it
 */
export declare function init(source?: InitInput): Promise<unknown>;
export declare function isReady(): boolean;
/** The compiled module, which a worker can use without fetching it again. */
export declare function compiled(): WebAssembly.Module;
/** Calls into the module, and turns its refusals into errors. */
export declare function call<T>(action: (wasm: typeof glue) => T): T;
export {};
