// The entry point in Node, which reads the module from disk and has workers of its own kind.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { messageOf } from "./error.js";
import { platform } from "./platform.js";
const node = {
    load(url) {
        if (/^https?:/.test(String(url)))
            return fetch(url);
        return readFile(String(url).startsWith("file:") ? new URL(url) : url);
    },
    spawn(onReply, onDeath) {
        // Some of the flags that a worker would inherit, such as --input-type, keep it from starting.
        const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
        worker.on("message", onReply);
        worker.on("error", (error) => onDeath(messageOf(error)));
        worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
        // While there are jobs, their watchdog's timer keeps the process alive.
        worker.unref();
        return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
    },
    cores: availableParallelism,
};
Object.assign(platform, node);
export * from "./index.js";
export { default } from "./index.js";
