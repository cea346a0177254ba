import { toJson, toText } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { call } from "./module.js";
import type { JobOptions, Options } from "./options.js";
import type { CheckReport, Order, Puzzle, Trap } from "./wasm/mayan.js";

function order(puzzle: Puzzle, output: string): Order {
  return { check: { puzzle: toJson(puzzle), output: toText("output", output) } };
}

/**
 * Judges what a contest solution printed for a puzzle, and names the bugs that give a wrong output.
 * It blocks this thread until it finishes or its time is up.
 */
export function check(puzzle: Puzzle, output: string, options?: Options<CheckReport>): CheckReport {
  return runJobNow(order(puzzle, output), options);
}

/** Like `check`, in a worker. The verdict comes by `onProgress` before the search for bugs ends. */
export function checkAsync(
  puzzle: Puzzle,
  output: string,
  options?: JobOptions<CheckReport>,
): Promise<CheckReport> {
  return runJob(() => order(puzzle, output), options);
}

/** Small contest inputs that between them catch every bug that `check` can name. */
export function traps(): Trap[] {
  return call((wasm) => wasm.traps());
}
