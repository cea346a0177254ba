import { toJson } from "./arguments.js";
import { runJob, runJobNow } from "./jobs.js";
import { call } from "./module.js";
import type { JobOptions, Options } from "./options.js";
import type { Alternative, Answer, Json, Move, Order, Puzzle } from "./wasm/mayan.js";

/** Searches on this thread, which it blocks until it finishes or its time is up. */
export function solve(puzzle: Puzzle, options?: Options): Answer {
  return runJobNow({ solve: { puzzle: toJson(puzzle) } }, options);
}

/**
 * Searches in workers, on every core if it lasts. Stopped by its signal or its time limit, it
 * resolves with the best answer so far and `finished: false`.
 */
export function solveAsync(puzzle: Puzzle, options?: JobOptions): Promise<Answer> {
  return solveKnowing(puzzle, { lists: [] }, options);
}

/** What is known of a puzzle whose goal is `shortest`. For the goal `exact` it is ignored. */
export interface Known {
  /** Lists of moves. Those that do not clear the board within its limit are ignored. */
  lists: Move[][];
  /** A bound that an earlier search of the same puzzle has proven. It is taken on trust. */
  lowerBound?: number | undefined;
}

/** Like `solveAsync`, but no unfinished answer is worse than what is already known. */
export function solveKnowing(puzzle: Puzzle, known: Known, options?: JobOptions): Promise<Answer> {
  let asked: Json;
  const order = (known: Known): Order => {
    asked ??= toJson(puzzle);
    return { solve: { puzzle: asked, known: toJson(known) } };
  };
  const resume = ({ moves, lowerBound }: Answer): Order => order({ lists: [moves], lowerBound });
  return runJob(() => order(known), options, resume);
}

/** The other rules worth trying on a puzzle with this answer: none unless it is unsolvable. */
export function alternatives(puzzle: Puzzle, { reason }: Answer): Alternative[] {
  return reason ? call((wasm) => wasm.alternatives(toJson(puzzle), toJson(reason))) : [];
}
