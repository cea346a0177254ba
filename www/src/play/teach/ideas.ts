// The ideas of the game, each with a tiny board that shows it and gives no level away.

import type { Move, Puzzle } from "mayan-puzzle";
import { listOf, readText } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import type { Playthrough } from "../game/playthrough";
import { hasEverWon, isCleared } from "../game/progress";
import { CAMPAIGN } from "../levels/campaign";
import { translated } from "../levels/library";
import { levelOf } from "../levels/order";
import { t } from "../strings";

export interface Example {
  puzzle: Puzzle;
  moves: Move[];
}

function example(columns: number[][], ...moves: [number, number, Move["dir"]][]): Example {
  const puzzle = { columns, verticalSwaps: true };
  return { puzzle, moves: moves.map(([x, y, dir]) => ({ x, y, dir })) };
}

export const EXAMPLES = {
  swap: () => example([[2], [2], [1], [2]], [3, 0, "left"]),
  vertical: () => example([[2], [2], [1, 2]], [2, 1, "down"]),
  drop: () => example([[2], [2], [], [1, 2]], [3, 1, "left"]),
  cascade: () => example([[3], [2, 3], [2, 3], [], [2]], [4, 0, "left"]),
  cross: () => example([[2], [2], [1, 2, 2], [2]], [3, 0, "left"]),
  quiet: () => example([[2], [2], [], [], [2]], [4, 0, "left"], [3, 0, "left"]),
  five: () => example([[2], [2], [], [2, 2], [2]], [3, 1, "left"]),
  pull: () => example([[2], [2], [1, 2], []], [2, 0, "right"]),
  chain: () => example([[3], [2, 3], [2, 3], [], [], [2]], [5, 0, "left"], [4, 0, "left"]),
};

export type Idea = keyof typeof EXAMPLES;

/** The idea of each chapter of the campaign. The last two bring none that a picture can show. */
const OF_CHAPTER: Idea[] = ["swap", "drop", "cascade", "cross", "quiet", "five", "pull", "chain"];

/** The ideas that were shown outside the campaign, in a game that was then won. */
const learnt = stored<string[]>("play.ideas", [], listOf(readText));

export interface Tip {
  text: string;
  idea?: Idea | undefined;
}

/** Whether this is the campaign's first level, where a hand shows the move itself. */
export function isFirstLevel({ source }: Playthrough): boolean {
  return source.kind === "level" && source.pack === CAMPAIGN && source.index === 0;
}

/** What a player should be told at the start of this game, if anything. */
export function tipFor(game: Playthrough): Tip | undefined {
  const found = levelOf(game);
  const note = found?.level.note && translated(found.pack, found.level.note);
  if (isFirstLevel(game)) return note ? { text: note } : undefined;
  const isNew = (idea: Idea): boolean => !learnt.peek().includes(idea);
  const needsBasics = isNew("swap") && !hasEverWon();

  if (found?.id === CAMPAIGN) {
    // No level is locked, so a chapter's first level need not be the first that is played.
    const { number, first, levels } = found.chapter;
    const opening = levels[0]?.note;
    if (opening && (found.index === first || !(note || levels.some(isCleared)))) {
      return { text: translated(found.pack, opening), idea: OF_CHAPTER[number] };
    }
  }
  if (note) return { text: note };
  if (game.puzzle.verticalSwaps && isNew("vertical")) {
    return { text: needsBasics ? t.howToVertical : t.vertical, idea: "vertical" };
  }
  return needsBasics ? { text: t.howTo, idea: "swap" } : undefined;
}

/** A win shows that the player knows how this game's blocks move. */
export function noteIdeasLearnt({ verticalSwaps }: Puzzle): void {
  const shown: Idea[] = verticalSwaps ? ["swap", "vertical"] : ["swap"];
  if (shown.every((idea) => learnt.peek().includes(idea))) return;
  learnt.update((old) => [...new Set([...old, ...shown])]);
}
