import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { messageOf } from "./error.js";
import { moduleUrl } from "./platform.js";
import { portsOf } from "./protocol.js";
export function nodePlatform(script) {
    return {
        load(url = moduleUrl()) {
            if (/^https?:/.test(String(url)))
                return fetch(url);
            return readFile(String(url).startsWith("file:") ? new URL(url) : url);
        },
        spawn(onReply, onDeath) {
            const worker = new Worker(script(), { execArgv: [] });
            worker.on("message", onReply);
            worker.on("error", (error) => onDeath(messageOf(error)));
            worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
            worker.unref();
            return {
                post: (request) => worker.postMessage(request, portsOf(request)),
                terminate: () => worker.terminate(),
            };
        },
        cores: availableParallelism,
    };
}
