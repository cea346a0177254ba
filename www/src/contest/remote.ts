// Calling the functions of a worker as if they were here. The tester's three workers use it.

// biome-ignore lint/suspicious/noExplicitAny: it only bounds a type, whose own arguments are checked
type Functions = Record<string, (...args: any[]) => unknown>;

interface Call {
  id: number;
  name: string;
  args: unknown[];
}

type Message = { id: number; value: unknown } | { id: number; error: string } | { event: unknown };

export interface Remote<F extends Functions> {
  call<Name extends keyof F & string>(
    name: Name,
    ...args: Parameters<F[Name]>
  ): Promise<Awaited<ReturnType<F[Name]>>>;
  /** Ends the worker, even in an endless loop. Calls that are waiting, and later ones, reject. */
  close(reason?: unknown): void;
}

/** In a worker: answers calls. */
export function serve(functions: Functions): void {
  self.onmessage = async ({ data: { id, name, args } }: MessageEvent<Call>) => {
    try {
      self.postMessage({ id, value: await functions[name]?.(...args) });
    } catch (error) {
      self.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
    }
  };
}

/** In a worker: tells the page something in the middle of a call. */
export function tell(event: unknown): void {
  self.postMessage({ event });
}

/** In the page. `onEvent` hears what the worker passes to `tell`. */
export function connect<F extends Functions, Event = never>(
  worker: Worker,
  onEvent?: (event: Event) => void,
): Remote<F> {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: unknown): void }>();
  let lastId = 0;
  let closed: unknown;

  function close(reason: unknown = new Error("the worker was ended")): void {
    closed ??= reason;
    worker.onmessage = null;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(closed);
    waiting.clear();
  }

  worker.onmessage = ({ data }: MessageEvent<Message>) => {
    if ("event" in data) return onEvent?.(data.event as Event);
    if ("error" in data) waiting.get(data.id)?.reject(new Error(data.error));
    else waiting.get(data.id)?.resolve(data.value as never);
    waiting.delete(data.id);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    close(new Error(event.message || "a worker's script could not be loaded"));
  };

  return {
    close,
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        if (closed) return reject(closed);
        waiting.set(++lastId, { resolve, reject });
        worker.postMessage({ id: lastId, name, args } satisfies Call);
      }),
  };
}
