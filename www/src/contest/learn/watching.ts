// A plain search that someone steps or runs, and what there is to see of it.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Puzzle } from "mayan-puzzle";
import { type Branch, type Ideas, type PlainProgress, plainSearch, type Tried } from "#internal";
import { emptyTree, grown, type Tree } from "./tree";

/** The moves tried in a second, at each speed. */
export const SPEEDS = { slow: 1.5, brisk: 15, fast: 3000 } as const;

export type Speed = keyof typeof SPEEDS;

/** Drawing more often than this shows nothing more. */
const SHORTEST_PAUSE_MS = 50;

export interface Sight {
  tried?: Tried;
  tree: Tree;
  /** How many of the moves tried came to each end. */
  tally: Partial<Record<Branch["code"], number>>;
  progress: PlainProgress;
  running: boolean;
}

export interface Watching {
  sight: ReadonlySignal<Sight>;
  step(): void;
  run(speed: Speed): void;
  pause(): void;
  free(): void;
}

export function watch(puzzle: Puzzle, ideas: Ideas): Watching {
  const search = plainSearch(puzzle, ideas);
  const start = { tree: emptyTree(), tally: {}, progress: search.advance(0), running: false };
  const sight = signal<Sight>(start);
  let timer: ReturnType<typeof setInterval> | undefined;

  function take(count: number, running: boolean): void {
    let { tried, tree, tally } = sight.peek();
    for (let taken = 0; taken < count; taken++) {
      const next = search.step();
      if (!next) break;
      tried = next;
      tree = grown(tree, next);
      tally = { ...tally, [next.branch.code]: (tally[next.branch.code] ?? 0) + 1 };
    }
    const progress = search.advance(0);
    sight.value = { tried, tree, tally, progress, running: running && !progress.finished };
    if (!sight.peek().running) clearInterval(timer);
  }

  return {
    sight,
    step: () => take(1, false),
    pause: () => take(0, false),
    run(speed) {
      const pause = Math.max(SHORTEST_PAUSE_MS, 1000 / SPEEDS[speed]);
      clearInterval(timer);
      timer = setInterval(() => take(Math.round((SPEEDS[speed] * pause) / 1000), true), pause);
      take(1, true);
    },
    free() {
      clearInterval(timer);
      search.free();
    },
  };
}
