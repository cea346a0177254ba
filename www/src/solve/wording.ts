// What Solve says of the board and the moves shown. "Shortest" is said only of a proof.

import type { Answer, Reason } from "mayan-puzzle";
import { countBlocks, type Draft, gameOf, sameDraft } from "../model/draft";
import { cellsSize, type Timeline } from "../model/timeline";
import { SAMPLE, showsAnswer } from "../model/work";
import type { SearchedAlternative } from "../state/alternatives";
import type { Doc } from "../state/document";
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

function effort({ nodes, ms }: Pick<Answer, "nodes" | "ms">): string {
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

export function reasonText(reason: Reason | undefined): string | undefined {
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

/** What a search has found, when its moves, if it has any, are the ones shown. */
function answerStatus({ draft, answer }: Doc, search: Search | undefined): Status {
  const { running = false, error } = search ?? {};
  const done = search?.effort ?? answer;
  const work = done ? effort(done) : "";
  if (answer?.status === "unsolvable") {
    const remarks = [reasonText(answer.reason), gameOf(draft) === "panel-de-pon" && t.noTricks];
    return { headline: t.noSolution, detail: remarks.filter(Boolean).join("\n"), tone: "bad" };
  }
  if (answer?.status === "solved") {
    const { length } = answer.moves;
    if (draft.goal === "exact") return { headline: t.exact(length), detail: work, tone: "good" };
    if (length === 0) return { headline: t.emptyBoard, detail: t.emptyAdvice };
    if (answer.optimal) return { headline: t.shortest(length), detail: work, tone: "good" };
    const state = error ? errorText(error) : running ? t.stillSearching : t.stoppedEarly;
    return { headline: t.bestSoFar(length, answer.lowerBound ?? 1), detail: `${state}\n${work}` };
  }
  if (error) return { headline: t.failed, detail: errorText(error), tone: "bad" };
  const bound = answer?.lowerBound ? `${t.atLeast(answer.lowerBound)}\n` : "";
  return { headline: running ? t.searching : t.stopped, detail: bound + work };
}

function taskStatus({ cells, limit, goal }: Draft): Status {
  if (countBlocks(cells) === 0) return { headline: t.emptyBoard, detail: t.emptyAdvice };
  if (limit === undefined) return { headline: t.clearFewest };
  return { headline: (goal === "exact" ? t.clearExactly : t.clearWithin)(limit) };
}

/** The headline is always about the moves shown, whatever else is known of the board. */
export function statusOf(doc: Doc, { moves, rests }: Timeline, search: Search | undefined): Status {
  if (moves.length > 0 && !showsAnswer(doc)) {
    const headline = t.given(moves.length, rests.at(-1)?.length ?? 0);
    if (search?.error) return { headline, detail: errorText(search.error) };
    const origin = doc.origin && t.origins[doc.origin];
    return { headline, detail: search?.running ? t.searching : origin };
  }
  return doc.answer || search ? answerStatus(doc, search) : taskStatus(doc.draft);
}

/** What is said of a board in place of a name. */
export function caption(draft: Draft): string {
  const { width, rows } = cellsSize(draft.cells);
  return sameDraft(draft, SAMPLE) ? t.sample : t.size(width, rows, countBlocks(draft.cells));
}

export function alternativeText(
  asked: Draft,
  { change, answer, running }: SearchedAlternative,
): string {
  if (answer?.status !== "solved") {
    const open = running ? t.trying : t.undecided;
    return t.withRule[change] + (answer?.status === "unsolvable" ? t.stillNone : open);
  }
  const lead =
    change === "moves"
      ? t.notIn(asked.limit ?? 0, answer.moves.length < (asked.limit ?? 0))
      : t.withRule[change];
  return lead + t.solvableIn(answer.moves.length, answer.optimal !== false);
}
