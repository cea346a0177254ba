import type { Bug, CheckReport, Verdict } from "mayan-puzzle";
import type { JSX } from "preact";
import { why } from "../../ui/text/errors";
import { bugText } from "./bug-strings";
import { moveLine } from "./lines";
import { t } from "./strings";

interface Props {
  report: CheckReport;
  running: boolean;
}

function faultText(verdict: Verdict): string {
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

function mistakes(cause: Bug[]): string {
  return cause.map((bug) => bugText(bug).mistake).join(t.and);
}

function Causes({
  report: { causes, finished, answer, verdict },
  running,
}: Props): JSX.Element | null {
  const [likeliest, ...others] = causes;
  if (!likeliest) {
    if (running) return <p>{answer.finished ? t.diagnosing : t.solving}</p>;
    if (verdict.code === "unreadable" || verdict.code === "no-output") return null;
    return <p>{finished ? t.noCause : t.stoppedEarly}</p>;
  }
  return (
    <>
      <p class="check-cause">{t.cause(mistakes(likeliest))}</p>
      {likeliest.map((bug) => (
        <p key={bug}>{bugText(bug).remedy}</p>
      ))}
      {others.length > 0 && (
        <details>
          <summary>{t.otherCauses(others.length)}</summary>
          <ul>
            {others.map((cause) => (
              <li key={cause.join()}>{t.otherCause(mistakes(cause))}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** The verdict in words, and the bugs that give a wrong output. */
export function VerdictNote({ report, running }: Props): JSX.Element {
  const { verdict } = report;
  if (verdict.code === "undecided") {
    return <p class={running ? "note" : "note warn"}>{running ? t.solving : faultText(verdict)}</p>;
  }
  const accepted = verdict.code === "accepted";
  return (
    <div class={`note check-verdict ${accepted ? "good" : "bad"}`}>
      <p>
        <strong>{accepted ? t.accepted : t.rejected}</strong> {faultText(verdict)}
      </p>
      {!accepted && <Causes report={report} running={running} />}
    </div>
  );
}
