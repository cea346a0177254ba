import type { JobOptions, Options } from "./options.js";
import type { CheckReport, Puzzle, Trap } from "./wasm/mayan.js";
/**
 * Judges what a contest solution printed for a puzzle, and names the bugs that give a wrong output.
 * It blocks this thread until it finishes or its time is up.
 */
export declare function check(puzzle: Puzzle, output: string, options?: Options<CheckReport>): CheckReport;
/** Like `check`, in a worker. The verdict comes by `onProgress` before the search for bugs ends. */
export declare function checkAsync(puzzle: Puzzle, output: string, options?: JobOptions<CheckReport>): Promise<CheckReport>;
/** Small contest inputs that between them catch every bug that `check` can name. */
export declare function traps(): Trap[];
