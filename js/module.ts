import { isErrorInfo, MayanError, messageOf } from "./error.js";
import { platform } from "./platform.js";
import * as glue from "./wasm/mayan.js";

/** Where the module comes from: its address, its response, its bytes, or itself compiled. */
export type ModuleSource = URL | string | Response | BufferSource | WebAssembly.Module;

/** A module that only declares a function of a SIMD vector and a reference, as ours has them. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0];

let loading: Promise<unknown> | undefined;
let loaded: WebAssembly.Module | undefined;

/** A source, or a promise of one, bare or in the wrapping that wasm-bindgen's own `init` takes. */
type InitInput = Promised<ModuleSource> | { module_or_path: Promised<ModuleSource> };
type Promised<T> = T | Promise<T>;

async function compile(input: InitInput): Promise<WebAssembly.Module> {
  const wrapped = typeof input === "object" && "module_or_path" in input;
  const source = await (wrapped ? input.module_or_path : input);
  if (source instanceof WebAssembly.Module) return source;
  const file =
    typeof source === "string" || source instanceof URL ? await platform.load(source) : source;
  // Asking about bytes first spares Node the loading of its fetch classes, which takes frames.
  if (ArrayBuffer.isView(file) || file instanceof ArrayBuffer) return WebAssembly.compile(file);
  if (!file.ok) throw new Error(`HTTP status ${file.status}`);
  // Streaming insists on a media type that not every static host sends.
  return file.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(file)
    : WebAssembly.compile(await file.arrayBuffer());
}

async function instantiate(module: WebAssembly.Module): Promise<void> {
  try {
    glue.initSync({ module });
  } catch {
    // Chrome before 115 lets a page do this only asynchronously. That way too loads Node's fetch.
    await glue.default({ module_or_path: module });
  }
}

async function load(source: InitInput | undefined): Promise<void> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(PROBE))) {
    const message = "WebAssembly with SIMD is needed: Chrome 96, Firefox 114, Safari 16.4 or later";
    throw new MayanError({ code: "unsupported", message });
  }
  try {
    const module = await compile(source ?? platform.load());
    await instantiate(module);
    loaded = module;
  } catch (error) {
    const message = `the WebAssembly module could not be loaded: ${messageOf(error)}`;
    throw new MayanError({ code: "load-failed", message });
  }
}

/**
 * Loads the WebAssembly module. Await it before calling anything that is not asynchronous. Later
 * calls cost nothing, except after a failure, when they try again.
 * @param source only needed if the module's file is not where the package keeps it
 */
export function init(source?: InitInput): Promise<unknown> {
  loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function isReady(): boolean {
  return loaded !== undefined;
}

/** The compiled module, which a worker can use without fetching it again. */
export function compiled(): WebAssembly.Module {
  if (loaded) return loaded;
  throw new MayanError({ code: "not-ready", message: "call `await init()` first" });
}

/** Calls into the module, and turns its refusals into errors. */
export function call<T>(action: (wasm: typeof glue) => T): T {
  compiled();
  try {
    return action(glue);
  } catch (thrown) {
    throw isErrorInfo(thrown) ? new MayanError(thrown) : thrown;
  }
}
