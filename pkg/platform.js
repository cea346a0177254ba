function newWorker() {
    try {
        // Bundlers look for exactly this expression.
        return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    }
    catch (error) {
        if (!(error instanceof DOMException && error.name === "SecurityError"))
            throw error;
        // A worker's script must share the page's origin, but it may import one from a CDN.
        const script = `import ${JSON.stringify(import.meta.url.replace(/[^/]*$/, "worker.js"))};`;
        const blob = new Blob([script], { type: "text/javascript" });
        return new Worker(URL.createObjectURL(blob), { type: "module" });
    }
}
/** The browser's, until the Node entry point puts its own in their place. */
export const platform = {
    load: (url) => fetch(url),
    spawn(onReply, onDeath) {
        const worker = newWorker();
        worker.onmessage = (event) => onReply(event.data);
        worker.onmessageerror = () => onDeath("its reply could not be read");
        worker.onerror = (event) => {
            event.preventDefault();
            onDeath(event.message || "its script could not be loaded");
        };
        return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
    },
    cores: () => globalThis.navigator?.hardwareConcurrency ?? 2,
};
