import { portsOf, type Reply, type Request } from "./protocol.js";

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
export function moduleUrl(): URL {
  return new URL("./wasm/mayan_bg.wasm", import.meta.url);
}

const scriptUrls = new Map<string, string>();

/** A worker that runs this text. Its address is kept, as a worker fetches it only later. */
export function workerOf(script: string): Worker {
  const url =
    scriptUrls.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  scriptUrls.set(script, url);
  return new Worker(url, { type: "module" });
}

/**
 * The address of the worker's script. A bundler writes its own address into `new Worker(…)` and
 * nowhere else, so this reads it from a stand-in of that name.
 */
function workerUrl(): URL {
  class Worker {
    url: URL;
    constructor(url: URL, _options: WorkerOptions) {
      this.url = url;
    }
  }
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).url;
}

function newWorker(): Worker {
  const here = import.meta.url;
  // A worker's script must share the page's origin, but it may import one from a CDN. This cannot
  // wait for the plain way to throw, since Firefox only fails later and does not say why.
  if (/^https?:/.test(here) && new URL(here).origin !== globalThis.origin) {
    return workerOf(`import ${JSON.stringify(workerUrl())};`);
  }
  // Bundlers look for exactly this expression.
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

/** Starts the browser's workers in the given way. */
export function spawning(create: () => Worker): Spawn {
  return (onReply, onDeath) => {
    const worker = create();
    worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
    worker.onmessageerror = () => onDeath("its reply could not be read");
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message || "its script could not be loaded");
    };
    return {
      post: (request) => worker.postMessage(request, portsOf(request)),
      terminate: () => worker.terminate(),
    };
  };
}

/** The browser's, until another entry point puts its own in their place. */
export const platform: Platform = {
  load: (url) => fetch(url ?? moduleUrl()),
  spawn: spawning(newWorker),
  cores: () => globalThis.navigator?.hardwareConcurrency ?? 2,
};
