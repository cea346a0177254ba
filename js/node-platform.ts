import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { messageOf } from "./error.js";
import { moduleUrl, type Platform } from "./platform.js";
import { portsOf } from "./protocol.js";

/** Node reads the module from disk, and has workers of its own kind, which run `script`. */
export function nodePlatform(script: () => URL): Platform {
  return {
    load(url = moduleUrl()) {
      if (/^https?:/.test(String(url))) return fetch(url);
      return readFile(String(url).startsWith("file:") ? new URL(url) : url);
    },
    spawn(onReply, onDeath) {
      // Some of the flags that a worker would inherit, such as --input-type, keep it from starting.
      const worker = new Worker(script(), { execArgv: [] });
      worker.on("message", onReply);
      worker.on("error", (error) => onDeath(messageOf(error)));
      worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
      // While there are jobs, their watchdog's timer keeps the process alive.
      worker.unref();
      return {
        post: (request) => worker.postMessage(request, portsOf(request) as never),
        terminate: () => worker.terminate(),
      };
    },
    cores: availableParallelism,
  };
}
