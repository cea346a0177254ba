import type { Bug, CheckReport } from "mayan-puzzle";
import { Fragment, type JSX } from "preact";
import { causeText, whiteSpaceText } from "../explain/causes";
import { Remedy } from "../explain/Remedy";
import { t as explain } from "../explain/strings";
import { verdictText } from "../explain/verdict-text";
import { t } from "./strings";

interface Props {
  report: CheckReport;
  running: boolean;
}

function titles(cause: Bug[]): string {
  return cause.map((bug) => causeText(bug).title).join(" + ");
}

function Causes({ report, running }: Props): JSX.Element | null {
  const { causes, finished, answer, verdict } = report;
  const [likeliest, ...others] = causes;
  if (!likeliest) {
    if (running) return <p>{answer.finished ? t.diagnosing : t.solving}</p>;
    if (verdict.code === "unreadable" || verdict.code === "no-output") return null;
    return <p>{finished ? t.noCause : t.stoppedEarly}</p>;
  }
  return (
    <>
      <p>{t.cause(likeliest.length)}</p>
      {likeliest.map((bug) => (
        <Fragment key={bug}>
          <p class="check-cause">{causeText(bug).title}</p>
          <Remedy cause={bug} />
        </Fragment>
      ))}
      {others.length > 0 && (
        <details>
          <summary>{t.otherCauses(others.length)}</summary>
          <ul>
            {others.map((cause) => (
              <li key={cause.join()}>{titles(cause)}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** The verdict in words, and the bugs that give a wrong output. */
export function VerdictNote({ report, running }: Props): JSX.Element {
  const { verdict, whiteSpace } = report;
  const wrongMoves = verdict.code !== "accepted" && verdict.code !== "undecided";
  if (verdict.code === "undecided" && !whiteSpace) {
    return (
      <p class={running ? "note" : "note warn"}>{running ? t.solving : verdictText(verdict)}</p>
    );
  }
  const wrong = wrongMoves || whiteSpace !== undefined;
  return (
    <div class={`note check-verdict ${wrong ? "bad" : "good"}`}>
      <strong>{wrong ? explain.wrongAnswer : explain.accepted}</strong>
      {(wrongMoves || !wrong) && <p>{verdictText(verdict)}</p>}
      {whiteSpace && <p>{explain.whiteSpace(whiteSpaceText(whiteSpace))}</p>}
      {wrongMoves && <Causes report={report} running={running} />}
    </div>
  );
}
