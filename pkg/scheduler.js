import { isErrorInfo, messageOf } from "./error.js";
import { PROGRESS_MS, portsOf } from "./protocol.js";
import { helping, leading } from "./tasks.js";
import { initSync } from "./wasm/mayan.js";
const LONGEST_DELAY_MS = 8;
export function scheduler(post, defer) {
    const entries = new Map();
    let memory;
    let turnIsDue = false;
    let requests = 0;
    function release(id) {
        entries.get(id)?.task.free();
        entries.delete(id);
    }
    function finish({ id, task }) {
        const memoryMiB = memory.buffer.byteLength / 2 ** 20;
        post({ type: "done", id, report: task.report(), memoryMiB });
        release(id);
    }
    function guarded(id, action) {
        try {
            action();
        }
        catch (thrown) {
            if (isErrorInfo(thrown)) {
                release(id);
                post({ type: "refused", id, error: thrown });
            }
            else {
                entries.clear();
                post({ type: "crashed", cause: messageOf(thrown) });
            }
        }
        scheduleTurn();
    }
    function next() {
        const ready = [...entries.values()].filter(({ task }) => !task.waiting);
        return ready.find(({ reportAt }) => reportAt === 0) ?? ready[0];
    }
    function slice(entry) {
        const { id, task } = entry;
        entries.delete(id);
        entries.set(id, entry);
        if (task.run([...entries.values()].some((each) => each.task.shared))) {
            finish(entry);
        }
        else if (performance.now() >= entry.reportAt) {
            entry.reportAt = performance.now() + PROGRESS_MS;
            post({ type: "progress", id, report: task.report() });
        }
    }
    function scheduleTurn(latest = performance.now() + LONGEST_DELAY_MS) {
        if (turnIsDue || !next())
            return;
        turnIsDue = true;
        const before = requests;
        defer(() => {
            turnIsDue = false;
            const entry = next();
            if (requests > before && performance.now() < latest)
                scheduleTurn(latest);
            else if (entry)
                guarded(entry.id, () => slice(entry));
        });
    }
    function handle(request) {
        if (request.type === "load") {
            memory = initSync({ module: request.module }).memory;
            post({ type: "loaded" });
            return;
        }
        const { id } = request;
        const entry = entries.get(id);
        const interrupt = (action) => entries.has(id) && guarded(id, action);
        if (request.type === "start") {
            entries.set(id, { id, task: leading(request, interrupt), reportAt: 0 });
        }
        else if (request.type === "help") {
            entries.set(id, { id, task: helping(request, interrupt), reportAt: 0 });
        }
        else if (!entry) {
            for (const port of portsOf(request))
                port.close();
        }
        else if (request.type === "stop") {
            finish(entry);
        }
        else {
            entry.task.hear(request);
        }
    }
    return (request) => {
        requests++;
        guarded("id" in request ? request.id : 0, () => handle(request));
    };
}
