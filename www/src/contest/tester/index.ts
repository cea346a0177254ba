import { connect, type Remote } from "../remote";
import type { TesterFunctions } from "./worker";

/** Lends the library's tester, in a worker that ends with `use` or at the signal. */
export async function withTester<T>(
  use: (tester: Remote<TesterFunctions>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const tester = connect<TesterFunctions>(worker);
  signal?.addEventListener("abort", () => tester.close(signal.reason));
  try {
    await tester.call("load");
    return await use(tester);
  } finally {
    tester.close();
  }
}
