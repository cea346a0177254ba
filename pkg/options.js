import { mismatch } from "./arguments.js";
const DEFAULT_TIME_LIMIT_MS = 10_000;
const MOST_MEMORY_MIB = 2048;
function expect(valid, field, expected, value) {
    if (!valid && value !== undefined)
        throw mismatch("bad-option", field, expected, value);
}
export function readOptions(options = {}) {
    const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
    expect(isObject, "options", "an object", options);
    const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, memoryMiB, onProgress, signal } = options;
    const isTime = typeof timeLimitMs === "number" && timeLimitMs >= 0;
    expect(isTime, "timeLimitMs", "a number from 0 to Infinity", timeLimitMs);
    const isMemory = Number.isInteger(memoryMiB) && Number(memoryMiB) >= 1;
    expect(isMemory, "memoryMiB", "a whole number from 1", memoryMiB);
    expect(typeof onProgress === "function", "onProgress", "a function", onProgress);
    const isSignal = typeof signal?.addEventListener === "function" &&
        typeof signal.removeEventListener === "function";
    expect(isSignal, "signal", "an AbortSignal", signal);
    return {
        timeLimitMs,
        memoryMiB: memoryMiB && Math.min(memoryMiB, MOST_MEMORY_MIB),
        onProgress: onProgress?.bind(options),
        signal,
    };
}
