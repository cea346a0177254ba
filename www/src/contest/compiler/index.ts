// The compiler as the page sees it. Its worker stays between runs, since starting it takes seconds.

import { connect, type Remote } from "../remote";
import type { Compiled } from "./compile";
import { download, forgetDownload } from "./download";
import type { CompilerFunctions } from "./worker";

/** A contest program takes a few seconds. Templates that never end would take all the memory. */
export const MOST_COMPILE_MS = 120_000;

export class CompileTimeout extends Error {}

let loaded: Remote<CompilerFunctions> | undefined;

/** Runs `work`, and ends the worker if that fails or is aborted. Nothing else can interrupt it. */
async function guarded<T>(
  worker: Remote<CompilerFunctions>,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const abort = (): void => worker.close(signal.reason);
  const timer = setTimeout(() => worker.close(new CompileTimeout()), MOST_COMPILE_MS);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    return await work();
  } catch (error) {
    worker.close();
    if (loaded === worker) loaded = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

export interface Compiler {
  compile(source: string): Promise<Compiled>;
  /** The line of the program last compiled at which a call stack stands. */
  lineAt(offsets: number[]): Promise<number | undefined>;
}

async function start(
  signal: AbortSignal,
  onProgress: (bytes: number | undefined) => void,
): Promise<Remote<CompilerFunctions>> {
  const files = await download(signal, onProgress);
  onProgress(undefined);
  const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const worker = connect<CompilerFunctions>(thread);
  try {
    await guarded(worker, signal, () => worker.call("load", files));
  } catch (error) {
    if (!signal.aborted) await forgetDownload();
    throw error;
  }
  return worker;
}

/** `onProgress` hears the bytes that a download has reached, and `undefined` at its end. */
export async function loadCompiler(
  signal: AbortSignal,
  onProgress: (bytes: number | undefined) => void,
): Promise<Compiler> {
  const worker = loaded ?? (await start(signal, onProgress));
  loaded = worker;
  return {
    compile: (source) => guarded(worker, signal, () => worker.call("compile", source)),
    lineAt: (offsets) => guarded(worker, signal, () => worker.call("lineAt", offsets)),
  };
}
