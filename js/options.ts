import { mismatch } from "./arguments.js";
import type { Answer } from "./wasm/mayan.js";

/** The settings of anything that can take long. `T` is its result. */
export interface Options<T = Answer> {
  /** When to stop and give what is known: 10 000 by default, `Infinity` for never. */
  timeLimitMs?: number;
  /** The most memory that its tables may take. It takes only what it needs. */
  memoryMiB?: number;
  /** Hears what is known so far, about every 50 ms. */
  onProgress?(soFar: T): void;
}

/** The settings of a call that runs in the worker. */
export interface JobOptions<T = Answer> extends Options<T> {
  /** Stops it at once. The promise then resolves with what is known, and does not reject. */
  signal?: AbortSignal;
}

const DEFAULT_TIME_LIMIT_MS = 10_000;
/** WebAssembly addresses 4 GiB, and a growing table needs room beside itself. */
const MOST_MEMORY_MIB = 2048;

function expect(valid: boolean, field: string, expected: string, value: unknown): void {
  if (!valid && value !== undefined) throw mismatch("bad-option", field, expected, value);
}

/** Checks the options, and fills in the time limit. */
export function readOptions<T>(options: JobOptions<T> = {}): JobOptions<T> & {
  timeLimitMs: number;
} {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  expect(isObject, "options", "an object", options);
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, memoryMiB, onProgress, signal } = options;
  const isTime = typeof timeLimitMs === "number" && timeLimitMs >= 0;
  expect(isTime, "timeLimitMs", "a number from 0 to Infinity", timeLimitMs);
  const isMemory = Number.isInteger(memoryMiB) && Number(memoryMiB) >= 1;
  expect(isMemory, "memoryMiB", "a whole number from 1", memoryMiB);
  expect(typeof onProgress === "function", "onProgress", "a function", onProgress);
  const isSignal =
    typeof signal?.addEventListener === "function" &&
    typeof signal.removeEventListener === "function";
  expect(isSignal, "signal", "an AbortSignal", signal);
  return {
    timeLimitMs,
    memoryMiB: memoryMiB && Math.min(memoryMiB, MOST_MEMORY_MIB),
    onProgress: onProgress?.bind(options),
    signal,
  };
}
