// A level with no answer was usually copied with a slip in its rules. These find the likely one.

import { type Answer, solveAsync, validate } from "mayan-puzzle";
import { type Draft, fullDraft, MOST } from "../model/draft";

export interface Alternative {
  kind: "moves" | "vertical" | "equal";
  /** The same board under the other rules. */
  draft: Draft;
  answer?: Answer;
  running: boolean;
}

const TIME_LIMIT_MS = 10_000;

/** The rules worth trying on a draft that has been searched. */
export function alternativesTo(draft: Draft, { status, reason }: Answer): Alternative[] {
  const hopeless = reason?.code === "too-few-blocks" || reason?.code === "empty-board";
  if (status !== "unsolvable" || hopeless) return [];
  const other = (kind: Alternative["kind"], change: Partial<Draft>): Alternative => ({
    kind,
    draft: fullDraft({ ...draft, ...change }),
    running: true,
  });
  const limited = draft.limit !== undefined && reason?.code !== "never-clears";
  const limit = limited ? draft.limit : undefined;
  const exact = draft.goal === "exact";
  return [
    limited && other("moves", { limit: undefined }),
    !exact && !draft.verticalSwaps && other("vertical", { verticalSwaps: true, limit }),
    // A swap of equal colours changes nothing, so it can help only to reach an exact count.
    exact && !draft.equalSwaps && other("equal", { equalSwaps: true }),
  ].filter((alternative) => alternative !== false);
}

/** Searches them side by side, for a while, and reports each thing learnt. */
export async function explore(
  alternatives: Alternative[],
  signal: AbortSignal,
  report: (soFar: Alternative[]) => void,
): Promise<void> {
  let known = alternatives;
  report(known);
  const searches = alternatives.map(async (alternative, index) => {
    const hear = (answer: Answer, running = true): void => {
      known = known.with(index, { ...alternative, answer, running });
      report(known);
    };
    const options = { signal, timeLimitMs: TIME_LIMIT_MS, onProgress: hear };
    hear(await solveAsync(validate(alternative.draft), options), false);
  });
  await Promise.all(searches);
}

/** The change that makes a draft solvable as an alternative is, with the limit kept if it can be. */
export function remedy(draft: Draft, { draft: other, answer }: Alternative): Draft {
  const length = answer?.moves.length ?? 0;
  if (draft.limit === undefined || other.limit !== undefined || length > MOST.limit) return other;
  const limit = draft.goal === "exact" ? length : Math.max(length, draft.limit);
  // A long answer that is only the best so far may take an age to find again as an exact one.
  return answer?.optimal ? { ...other, limit, goal: draft.goal } : other;
}
