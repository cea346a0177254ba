// The boards whose answers Solve has shown. A win on one of them is not a win without help.

import type { Puzzle } from "mayan-puzzle";
import { listOf, readText } from "../model/untrusted";
import { stored } from "../platform/storage";

const MOST_SEEN = 500;

const seen = stored<string[]>("play.seen", [], listOf(readText));

/** The limit and the height are left out, since changing them hides nothing of the answer. */
function keyOf({ columns }: Puzzle): string {
  return columns.map((column) => column.map((colour) => colour.toString(36)).join("")).join("/");
}

export function markAnswerSeen(puzzle: Puzzle): void {
  const key = keyOf(puzzle);
  if (!seen.peek().includes(key)) seen.update((old) => [key, ...old].slice(0, MOST_SEEN));
}

export function isAnswerSeen(puzzle: Puzzle): boolean {
  return seen.value.includes(keyOf(puzzle));
}
