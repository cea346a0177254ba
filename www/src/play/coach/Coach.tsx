import type { Analysis, Move } from "mayan-puzzle";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { MoveLabel } from "../../ui/board/MoveLabel";
import { Switch } from "../../ui/fields";
import { errorText } from "../../ui/text/errors";
import { focusBoard, makeMove } from "../actions";
import { outcome, position } from "../game/table";
import { sentences } from "../strings";
import { advice, count, review } from "./advice";
import {
  analysis,
  analysisEnded,
  analysisError,
  analysisOn,
  distinctVerdicts,
  lookLonger,
  winners,
} from "./analysis";
import { t } from "./strings";
import { verdictText } from "./words";

/** A board without a limit may be won after any move; the list keeps to the quickest. */
const MOST_LISTED = 6;

function playListed(move: Move): void {
  focusBoard();
  makeMove(move);
}

function Verdicts({ found }: { found: Analysis }): JSX.Element {
  const verdicts = distinctVerdicts(found);
  const winning = winners(verdicts);
  const lost = verdicts.filter(({ status }) => status === "lost").length;
  const bounds = verdicts.flatMap(({ lowerBound }) => lowerBound ?? []);
  const least = Math.min(...bounds);
  const ended = analysisEnded.value;
  return (
    <>
      <div class="row">
        {/* It is read out once, at the end, and not with every result. */}
        <p role="status" aria-busy={!ended}>
          {sentences(
            t.tally(winning.length, lost, verdicts.length - winning.length - lost),
            bounds.length > 0 && least > 1 && t.unknownNeed(least),
            !ended && t.analysing,
          )}
        </p>
        {ended && !found.finished && (
          <Button class="small" onClick={lookLonger}>
            {t.lookLonger}
          </Button>
        )}
      </div>
      {winning.length > 0 && (
        <ul class="row play-plain" aria-label={t.winners}>
          {winning.slice(0, MOST_LISTED).map((verdict) => {
            const { x, y, dir } = verdict.move;
            return (
              <li key={`${x} ${y} ${dir}`}>
                <Button class="small" onClick={() => playListed(verdict.move)}>
                  <MoveLabel move={verdict.move} colour={position.value?.columns[x]?.[y] ?? 0} />
                  {verdictText(verdict)}
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

function Findings(): JSX.Element {
  if (analysisError.value) return <p class="note bad">{errorText(analysisError.value)}</p>;
  return (
    <>
      {analysis.value ? <Verdicts found={analysis.value} /> : <p>{t.analysing}</p>}
      <p class="muted play-small">{t.legend}</p>
    </>
  );
}

/** All that the coach can be asked, apart from a hint. */
export function Coach(): JSX.Element {
  return (
    <section class="stack play-section">
      <h3>{t.coach}</h3>
      <div class="play-buttons">
        <Button aria-disabled={outcome.value === "won"} onClick={review}>
          {t.review}
        </Button>
        <Button onClick={count}>{t.count}</Button>
      </div>
      {advice.value?.kind === "count" && <p class="muted play-small">{t.counts}</p>}
      <Switch
        label={t.analysis}
        checked={analysisOn.value}
        onChange={(on) => (analysisOn.value = on)}
      />
      {analysisOn.value && outcome.value === "open" && <Findings />}
    </section>
  );
}
