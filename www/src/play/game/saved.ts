import { type Difficulty, decode, encode, type Puzzle, simulate } from "mayan-puzzle";
import { GAMES } from "../../model/draft";
import { isRecord, listOf } from "../../model/untrusted";
import { stored } from "../../platform/storage";
import { isDate } from "../levels/dates";
import { type Attempt, begin, keyOf, type Source } from "./attempt";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** A game as it is stored. Its code is a link's, so it has a checksum and opens for ever. */
interface Saved {
  key: string;
  code: string;
  source: Source;
  aided: boolean;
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
    return { kind, difficulty, seed };
  }
  return { kind: "board" };
}

function readSaved(data: unknown): Saved | undefined {
  if (!isRecord(data)) return undefined;
  const { key, code, source, aided } = data;
  if (typeof key !== "string" || typeof code !== "string") return undefined;
  return { key, code, source: readSource(source), aided: aided === true };
}

/** One game a puzzle, the latest first, so that two tabs on two puzzles keep both. */
const games = stored<Saved[]>("play.games", [], listOf(readSaved));

export function saveAttempt({ puzzle, source, line, at, aided }: Attempt): void {
  const key = keyOf(puzzle);
  const code = encode(line.length > 0 ? { puzzle, moves: line, step: at } : { puzzle });
  games.update((old) =>
    [{ key, code, source, aided }, ...old.filter((game) => game.key !== key)].slice(0, MOST_SAVED),
  );
}

/** The game that was last played on this puzzle, if it is still kept and still reads. */
export function savedAttempt(puzzle: Puzzle): Attempt | undefined {
  const key = keyOf(puzzle);
  const saved = games.peek().find((game) => game.key === key);
  if (!saved) return undefined;
  try {
    const { moves = [], step = 0 } = decode(saved.code);
    simulate(puzzle, moves);
    const attempt = begin(puzzle, saved.source, moves);
    return { ...attempt, at: Math.min(step, attempt.at), aided: saved.aided };
  } catch {
    return undefined;
  }
}

/** The level that was last open, of any pack. */
export function latestLevel(): Extract<Source, { kind: "level" }> | undefined {
  return games.value.map(({ source }) => source).find((source) => source.kind === "level");
}
