import { isErrorInfo, MayanError, messageOf } from "./error.js";
import { platform } from "./platform.js";
import * as glue from "./wasm/mayan.js";
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0];
let loading;
let loaded;
async function compile(input) {
    const wrapped = typeof input === "object" && "module_or_path" in input;
    const source = await (wrapped ? input.module_or_path : input);
    if (source instanceof WebAssembly.Module)
        return source;
    const file = typeof source === "string" || source instanceof URL ? await platform.load(source) : source;
    if (ArrayBuffer.isView(file) || file instanceof ArrayBuffer)
        return WebAssembly.compile(file);
    if (!file.ok)
        throw new Error(`HTTP status ${file.status}`);
    return file.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(file)
        : WebAssembly.compile(await file.arrayBuffer());
}
async function instantiate(module) {
    try {
        glue.initSync({ module });
    }
    catch {
        await glue.default({ module_or_path: module });
    }
}
async function load(source) {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(PROBE))) {
        const message = "WebAssembly with SIMD is needed: Chrome 96, Firefox 114, Safari 16.4 or later";
        throw new MayanError({ code: "unsupported", message });
    }
    try {
        const module = await compile(source ?? platform.load());
        await instantiate(module);
        loaded = module;
    }
    catch (error) {
        const message = `the WebAssembly module could not be loaded: ${messageOf(error)}`;
        throw new MayanError({ code: "load-failed", message });
    }
}
export function init(source) {
    loading ??= load(source).catch((error) => {
        loading = undefined;
        throw error;
    });
    return loading;
}
export function isReady() {
    return loaded !== undefined;
}
export function compiled() {
    if (loaded)
        return loaded;
    throw new MayanError({ code: "not-ready", message: "call `await init()` first" });
}
export function call(action) {
    compiled();
    try {
        return action(glue);
    }
    catch (thrown) {
        throw isErrorInfo(thrown) ? new MayanError(thrown) : thrown;
    }
}
