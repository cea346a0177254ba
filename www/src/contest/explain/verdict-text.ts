import type { Verdict } from "mayan-puzzle";
import { why } from "../../ui/text/errors";
import { moveLine } from "./lines";
import { t } from "./strings";

/** What is wrong with an output, as a sentence. */
export function verdictText(verdict: Verdict): string {
  const v = t.verdicts;
  switch (verdict.code) {
    case "unreadable":
      return v.unreadable(verdict.line, verdict.text);
    case "illegal-move":
      return v.illegal(verdict.index + 1, moveLine(verdict.move), why(verdict));
    case "empty-early":
      return v.emptyEarly(verdict.after, verdict.due);
    case "wrong-length":
      return (verdict.found > verdict.limit ? v.tooMany : v.tooFew)(verdict.found, verdict.limit);
    case "blocks-left":
      return v.blocksLeft(verdict.count);
    case "not-shortest":
      return v.notShortest(verdict.found, verdict.shorter);
    case "not-first":
      return v.notFirst(verdict.index + 1);
    default:
      return v[verdict.code];
  }
}
