// A new search starts from nothing, so its first answers are worse than what is already known.

import type { Answer, Move } from "mayan-puzzle";

/** What is known of a puzzle whose goal is the fewest moves. */
export interface Known {
  /** Lists that clear the board within its limit. */
  answers: Move[][];
  lowerBound: number;
}

/** An unfinished answer, made no worse than what is known. A finished one is the last word. */
export function atLeastAsGood(answer: Answer, known: Known): Answer {
  if (answer.finished) return answer;
  const lowerBound = Math.max(answer.lowerBound ?? 0, known.lowerBound);
  const lists = answer.status === "solved" ? [...known.answers, answer.moves] : known.answers;
  const [moves] = lists.toSorted((a, b) => a.length - b.length);
  if (!moves) return { ...answer, lowerBound };
  return { ...answer, status: "solved", moves, lowerBound, optimal: moves.length <= lowerBound };
}
