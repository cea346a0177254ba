// What the Solve tab says of a search. "Shortest" is said only of a proof.

import type { Answer, Reason } from "mayan-puzzle";
import { countBlocks, type Draft, sameDraft } from "../model/draft";
import { cellsSize, type Timeline } from "../model/timeline";
import type { Alternative } from "../state/alternatives";
import { type Doc, SAMPLE } from "../state/document";
import type { Search } from "../state/search";
import { errorText } from "../ui/text/errors";
import { cellName } from "../ui/text/game";
import { language } from "../ui/text/language";
import { t } from "./strings";

export interface Status {
  headline: string;
  detail?: string;
  tone?: "good" | "bad";
}

function effort({ nodes, ms }: Answer): string {
  const digits =
    nodes < 1e6
      ? {}
      : ({
          notation: "compact",
          minimumSignificantDigits: 3,
          maximumSignificantDigits: 3,
        } as const);
  const time =
    ms < 1000
      ? t.milliseconds(String(Math.max(1, Math.round(ms))))
      : t.seconds((ms / 1000).toFixed(1));
  return t.effort(nodes.toLocaleString(language.value, digits), time);
}

function reasonText(reason: Reason | undefined): string | undefined {
  switch (reason?.code) {
    case "too-few-blocks":
      return t.tooFew(cellName(reason.colour), reason.count);
    case "needs-more-moves":
      return t.needsMore(reason.count);
    case "no-exact-answer":
      return t.noExact(reason.count);
    case "empty-board":
      return t.noMoveToSpend;
    case "never-clears":
      return t.neverClears;
    default:
      return undefined;
  }
}

export function searchStatus({ draft, answer, running, error }: Search): Status {
  if (answer?.status === "unsolvable") {
    return { headline: t.noSolution, detail: reasonText(answer.reason), tone: "bad" };
  }
  if (answer?.status === "solved") {
    const { length } = answer.moves;
    if (draft.goal === "exact")
      return { headline: t.exact(length), detail: effort(answer), tone: "good" };
    if (length === 0) return { headline: t.emptyBoard, detail: t.emptyAdvice };
    if (answer.optimal)
      return { headline: t.shortest(length), detail: effort(answer), tone: "good" };
    const state = error ? errorText(error) : running ? t.stillSearching : t.stoppedEarly;
    const headline = t.bestSoFar(length, answer.lowerBound ?? 1);
    return { headline, detail: `${state}\n${effort(answer)}` };
  }
  if (error) return { headline: t.failed, detail: errorText(error), tone: "bad" };
  const bound = answer?.lowerBound ? `${t.atLeast(answer.lowerBound)}\n` : "";
  return { headline: running ? t.searching : t.stopped, detail: answer && bound + effort(answer) };
}

/** Before any search: the task, or the moves that came with the board. */
export function restingStatus({ draft, title }: Doc, { moves, rests }: Timeline): Status {
  const blocks = countBlocks(draft.cells);
  if (blocks === 0) return { headline: t.emptyBoard, detail: t.emptyAdvice };
  const { width, rows } = cellsSize(draft.cells);
  const detail = title ?? (sameDraft(draft, SAMPLE) ? t.sample : t.size(width, rows, blocks));
  if (moves.length > 0)
    return { headline: t.given(moves.length, rests.at(-1)?.length ?? 0), detail };
  if (draft.limit === undefined) return { headline: t.clearFewest, detail };
  const task = draft.goal === "exact" ? t.clearExactly : t.clearWithin;
  return { headline: task(draft.limit), detail };
}

export function alternativeText(asked: Draft, { kind, answer, running }: Alternative): string {
  if (answer?.status !== "solved") {
    const open = running ? t.trying : t.undecided;
    return t.withRule[kind] + (answer?.status === "unsolvable" ? t.stillNone : open);
  }
  const lead =
    kind === "moves"
      ? t.notIn(asked.limit ?? 0, answer.moves.length < (asked.limit ?? 0))
      : t.withRule[kind];
  return lead + t.solvableIn(answer.moves.length, answer.optimal !== false);
}
