// A board with all that goes with it. The screen, the link and every store hold this one value.

import { type Answer, type Move, type Puzzle, simulate } from "mayan-puzzle";
import { countBlocks, type Draft, fullDraft, puzzleOf, readDraft, sameDraft } from "./draft";
import { type BoardPicture, readPicture } from "./picture";
import { sameMove } from "./timeline";
import { isRecord, type Reader } from "./untrusted";

const ORIGINS = ["search", "paste", "link", "game"] as const;

/** Where a list of moves came from. */
export type Origin = (typeof ORIGINS)[number];

export interface Work {
  draft: Draft;
  /** The moves shown. They are legal on the draft, though they need not clear it. */
  moves?: Move[];
  origin?: Origin;
  /** The most that a search has found out about the draft, whatever moves are shown. */
  answer?: Answer;
  picture?: BoardPicture;
  /** "#rrggbb" for each colour, where the board comes from a game that has its own. */
  colours?: string[];
}

/** The sample in the contest's statement. */
export const SAMPLE: Draft = fullDraft({
  cells: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]].map((column) =>
    Array.from({ length: 7 }, (_, y) => column[y] ?? 0),
  ),
  limit: 3,
});

/** Whether someone could miss a board that another replaces. */
export function isWorthKeeping(draft: Draft): boolean {
  return countBlocks(draft.cells) > 0 && !sameDraft(draft, SAMPLE);
}

/** The work alone, without what else a value holds. */
export function workOf({ draft, moves, origin, answer, picture, colours }: Work): Work {
  return { draft, moves, origin, answer, picture, colours };
}

export function sameWork(a: Work, b: Work): boolean {
  return sameDraft(a.draft, b.draft) && sameMoves(a.moves, b.moves);
}

export function sameMoves(a: Move[] = [], b: Move[] = []): boolean {
  return a.length === b.length && a.every((move, index) => sameMove(b[index], move));
}

/** Whether the moves shown are the answer's, so that what is said of the answer is true of them. */
export function showsAnswer({ moves, answer }: Work): boolean {
  return answer !== undefined && sameMoves(moves, answer.moves);
}

function replayed(puzzle: Puzzle, moves: unknown): { moves: Move[]; cleared: boolean } | undefined {
  if (!Array.isArray(moves)) return undefined;
  try {
    const { steps, cleared } = simulate(puzzle, moves);
    return { moves: steps.map((step) => step.move), cleared };
  } catch {
    return undefined;
  }
}

/** Its moves are played again, so that a damaged list is never shown as an answer. */
function readAnswer(puzzle: Puzzle, data: unknown): Answer | undefined {
  if (!isRecord(data) || typeof data.finished !== "boolean") return undefined;
  const { status, optimal = false, lowerBound = 0, reason = {}, nodes, ms } = data;
  const replay = replayed(puzzle, data.moves);
  const sound =
    status === "solved"
      ? replay?.cleared
      : (status === "unsolvable" || status === "unknown") && replay?.moves.length === 0;
  const typed =
    typeof optimal === "boolean" &&
    isRecord(reason) &&
    [lowerBound, nodes, ms].every(Number.isFinite);
  return sound && typed ? (data as unknown as Answer) : undefined;
}

function readColours(data: unknown): string[] | undefined {
  const isColour = (each: unknown): boolean =>
    typeof each === "string" && /^#[\da-f]{6}$/.test(each);
  return Array.isArray(data) && data.every(isColour) ? data : undefined;
}

export const readWork: Reader<Work> = (data, skipped) => {
  if (!isRecord(data)) return undefined;
  const draft = readDraft(data.draft);
  if (!draft) return undefined;
  const puzzle = (data.moves ?? data.answer) === undefined ? undefined : puzzleOf(draft);
  const parts = {
    moves: puzzle && replayed(puzzle, data.moves)?.moves,
    origin: ORIGINS.find((origin) => origin === data.origin),
    answer: puzzle && readAnswer(puzzle, data.answer),
    picture: readPicture(data.picture),
    colours: readColours(data.colours),
  };
  const lost = Object.entries(parts).some(([key, part]) => !part && data[key] !== undefined);
  if (lost) skipped?.();
  return { draft, ...parts };
};
