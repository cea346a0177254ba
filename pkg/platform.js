import { portsOf } from "./protocol.js";
export function moduleUrl() {
    return new URL("./wasm/mayan_bg.wasm", import.meta.url);
}
const scriptUrls = new Map();
export function workerOf(script) {
    const url = scriptUrls.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    scriptUrls.set(script, url);
    return new Worker(url, { type: "module" });
}
function workerUrl() {
    class Worker {
        url;
        constructor(url, _options) {
            this.url = url;
        }
    }
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).url;
}
function newWorker() {
    const here = import.meta.url;
    if (/^https?:/.test(here) && new URL(here).origin !== globalThis.origin) {
        return workerOf(`import ${JSON.stringify(workerUrl())};`);
    }
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}
export function spawning(create) {
    return (onReply, onDeath) => {
        const worker = create();
        worker.onmessage = (event) => onReply(event.data);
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
export const platform = {
    load: (url) => fetch(url ?? moduleUrl()),
    spawn: spawning(newWorker),
    cores: () => globalThis.navigator?.hardwareConcurrency ?? 2,
};
