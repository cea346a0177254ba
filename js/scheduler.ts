// The inside of a worker: its tasks take turns, a slice at a time.

import { isErrorInfo, messageOf } from "./error.js";
import { PROGRESS_MS, portsOf, type Reply, type Request } from "./protocol.js";
import { helping, leading, type Task } from "./tasks.js";
import { initSync } from "./wasm/mayan.js";

/** Requests that keep coming put a turn off for no longer than this. */
const LONGEST_DELAY_MS = 8;

interface Entry {
  id: number;
  task: Task;
  /** When it next reports its progress; 0 until its first turn. */
  reportAt: number;
}

/**
 * Returns the worker's message handler.
 * @param defer calls back in a later macrotask, so that messages get through
 */
export function scheduler(
  post: (reply: Reply) => void,
  defer: (callback: () => void) => void,
): (request: Request) => void {
  /** In the order of their turns. */
  const entries = new Map<number, Entry>();
  let memory: WebAssembly.Memory;
  let turnIsDue = false;
  let requests = 0;

  function release(id: number): void {
    entries.get(id)?.task.free();
    entries.delete(id);
  }

  function finish({ id, task }: Entry): void {
    const memoryMiB = memory.buffer.byteLength / 2 ** 20;
    post({ type: "done", id, report: task.report(), memoryMiB });
    release(id);
  }

  function guarded(id: number, action: () => void): void {
    try {
      action();
    } catch (thrown) {
      if (isErrorInfo(thrown)) {
        release(id);
        post({ type: "refused", id, error: thrown });
      } else {
        // After a trap the module's state cannot be trusted, so the whole worker is given up.
        entries.clear();
        post({ type: "crashed", cause: messageOf(thrown) });
      }
    }
    scheduleTurn();
  }

  /** A new task goes first, since most need no second slice. */
  function next(): Entry | undefined {
    const ready = [...entries.values()].filter(({ task }) => !task.waiting);
    return ready.find(({ reportAt }) => reportAt === 0) ?? ready[0];
  }

  function slice(entry: Entry): void {
    const { id, task } = entry;
    entries.delete(id);
    entries.set(id, entry);
    if (task.run([...entries.values()].some((each) => each.task.shared))) {
      finish(entry);
    } else if (performance.now() >= entry.reportAt) {
      entry.reportAt = performance.now() + PROGRESS_MS;
      post({ type: "progress", id, report: task.report() });
    }
  }

  /** The turn waits until no more requests come, as the next one may stop the task. */
  function scheduleTurn(latest = performance.now() + LONGEST_DELAY_MS): void {
    if (turnIsDue || !next()) return;
    turnIsDue = true;
    const before = requests;
    defer(() => {
      turnIsDue = false;
      const entry = next();
      if (requests > before && performance.now() < latest) scheduleTurn(latest);
      else if (entry) guarded(entry.id, () => slice(entry));
    });
  }

  function handle(request: Request): void {
    if (request.type === "load") {
      memory = initSync({ module: request.module }).memory;
      post({ type: "loaded" });
      return;
    }
    const { id } = request;
    const entry = entries.get(id);
    const interrupt = (action: () => void): unknown => entries.has(id) && guarded(id, action);
    if (request.type === "start") {
      entries.set(id, { id, task: leading(request, interrupt), reportAt: 0 });
    } else if (request.type === "help") {
      entries.set(id, { id, task: helping(request, interrupt), reportAt: 0 });
    } else if (!entry) {
      for (const port of portsOf(request)) port.close();
    } else if (request.type === "stop") {
      finish(entry);
    } else {
      entry.task.hear(request);
    }
  }

  return (request) => {
    requests++;
    guarded("id" in request ? request.id : 0, () => handle(request));
  };
}
