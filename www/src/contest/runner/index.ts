// Runs a program in a worker, which is ended and replaced when the program's time is up.

import { connect, type Remote } from "../remote";
import type { BadIndex, Run, RunEvent } from "./run";
import type { RunnerFunctions } from "./worker";

/** A run, and what the program was seen to do on the way. */
export interface WatchedRun extends Run {
  badIndices: BadIndex[];
  strayFile?: string;
}

export interface Runner {
  run(input: string): Promise<WatchedRun>;
  close(): void;
}

const TIME_UP = new Error("the time is up");

export function createRunner(module: WebAssembly.Module, timeLimitMs: number): Runner {
  let worker: Remote<RunnerFunctions> | undefined;
  let seen: Pick<WatchedRun, "badIndices" | "strayFile">;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A line is told of once, however many indices it has. */
  function noteBadIndex(bad: BadIndex): void {
    if (seen.badIndices.every(({ line }) => line !== bad.line)) seen.badIndices.push(bad);
  }

  function onEvent(event: RunEvent): void {
    if ("badIndex" in event) noteBadIndex(event.badIndex);
    else if ("strayFile" in event) seen.strayFile ??= event.strayFile;
    // Starting a worker is not the program's time.
    else timer = setTimeout(() => worker?.close(TIME_UP), timeLimitMs);
  }

  async function run(input: string): Promise<WatchedRun> {
    seen = { badIndices: [] };
    worker ??= connect<RunnerFunctions, RunEvent>(
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
      onEvent,
    );
    try {
      const result = await worker.call("run", module, input);
      // A hidden tab's timers are late.
      return { ...result, ...seen, ending: result.ms > timeLimitMs ? "time-limit" : result.ending };
    } catch (error) {
      if (error !== TIME_UP) throw error;
      worker = undefined;
      return { ending: "time-limit", output: "", errors: "", ms: timeLimitMs, memory: 0, ...seen };
    } finally {
      clearTimeout(timer);
    }
  }

  return { run, close: () => worker?.close() };
}
