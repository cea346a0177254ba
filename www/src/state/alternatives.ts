// After "No solution": searches the same board under the other rules that the package suggests.

import { type Answer, type Puzzle, solveAsync } from "mayan-puzzle";
import { type Alternative, alternatives, MOST } from "#internal";
import { type Draft, draftOf } from "../model/draft";

export interface SearchedAlternative extends Alternative {
  answer?: Answer;
  running: boolean;
}

const TIME_LIMIT_MS = 10_000;

/** Searches them side by side, for a while, and reports each thing learnt. */
export async function searchAlternatives(
  puzzle: Puzzle,
  answer: Answer,
  signal: AbortSignal,
  report: (soFar: SearchedAlternative[]) => void,
): Promise<void> {
  const others = alternatives(puzzle, answer);
  let known: SearchedAlternative[] = others.map((other) => ({ ...other, running: true }));
  report(known);
  const searches = others.map(async (other, index) => {
    const hear = (answer: Answer, running = true): void => {
      known = known.with(index, { ...other, answer, running });
      report(known);
    };
    const options = { signal, timeLimitMs: TIME_LIMIT_MS, onProgress: hear };
    hear(await solveAsync(other.puzzle, options), false);
  });
  await Promise.all(searches);
}

/** The change that makes a draft solvable as an alternative is, with the limit kept if it can be. */
export function remedy(draft: Draft, { puzzle, answer }: SearchedAlternative): Draft {
  const other = draftOf(puzzle);
  const length = answer?.moves.length ?? 0;
  if (draft.limit === undefined || other.limit !== undefined || length > MOST.limit) return other;
  const limit = draft.goal === "exact" ? length : Math.max(length, draft.limit);
  // A long answer that is only the best so far may take an age to find again as an exact one.
  return answer?.optimal ? { ...other, limit, goal: draft.goal } : other;
}
