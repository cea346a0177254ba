// The games that can be taken up again.

import { decode, encode, type Puzzle, simulate } from "mayan-puzzle";
import { GAMES } from "../../model/draft";
import { isRecord, listOf } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { isDate } from "../daily/dates";
import { DIFFICULTIES, readChoices, recipeOf } from "../generate/recipe";
import { begin, keyOf, type Playthrough, type Source } from "./playthrough";

/** A game as it is stored. Its code is a link's, so it has a checksum and opens for ever. */
interface Saved {
  key: string;
  code: string;
  source: Source;
  aided: boolean;
  tries?: number;
}

/** So many of the latest games are kept. */
const MOST_SAVED = 50;

function readSource(data: unknown): Source {
  if (!isRecord(data)) return { kind: "board" };
  const { kind, pack, index, date, seed } = data;
  const game = GAMES.find((name) => name === data.game);
  const difficulty = DIFFICULTIES.find((name) => name === data.difficulty);
  if (kind === "level" && typeof pack === "string" && typeof index === "number") {
    return { kind, pack, index };
  }
  if (kind === "daily" && isDate(date) && game) return { kind, date, game };
  if (kind === "generated" && difficulty && typeof seed === "number") {
    const choices = readChoices(data.recipe);
    return { kind, difficulty, seed, ...(choices && { recipe: recipeOf(choices) }) };
  }
  return { kind: "board" };
}

function readSaved(data: unknown): Saved | undefined {
  if (!isRecord(data)) return undefined;
  const { key, code, source, aided, tries } = data;
  if (typeof key !== "string" || typeof code !== "string") return undefined;
  const saved = { key, code, source: readSource(source), aided: aided === true };
  return typeof tries === "number" ? { ...saved, tries } : saved;
}

/** One game a puzzle, the latest first, so that two tabs on two puzzles keep both. */
const games = stored<Saved[]>("play.games", [], listOf(readSaved));

export function saveGame({ puzzle, source, line, at, aided, tries }: Playthrough): void {
  const key = keyOf(puzzle);
  const code = encode(line.length > 0 ? { puzzle, moves: line, step: at } : { puzzle });
  const saved = { key, code, source, aided, tries };
  games.update((old) => [saved, ...old.filter((game) => game.key !== key)].slice(0, MOST_SAVED));
}

function restore({ key, code, source, aided, tries = 1 }: Saved): Playthrough | undefined {
  try {
    const { puzzle, moves = [], step = 0 } = decode(code);
    simulate(puzzle, moves);
    const game = begin(puzzle, source, moves);
    return keyOf(puzzle) === key
      ? { ...game, at: Math.min(step, game.at), aided, tries }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The game that was last played on this puzzle, if it is still kept and still reads. */
export function savedGame(puzzle: Puzzle): Playthrough | undefined {
  const key = keyOf(puzzle);
  const saved = games.peek().find((game) => game.key === key);
  return saved && restore(saved);
}

/** The puzzle that was last played, whatever its source. */
export function latestPuzzle(): Puzzle | undefined {
  const [latest] = games.value;
  return latest && restore(latest)?.puzzle;
}

/** The level of a pack that was last played. */
export function latestLevel(pack: string): number | undefined {
  for (const { source } of games.value) {
    if (source.kind === "level" && source.pack === pack) return source.index;
  }
  return undefined;
}
