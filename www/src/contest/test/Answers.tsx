// The three questions that a verdict answers.

import type { ComponentChildren, JSX } from "preact";
import type { TestReport } from "#internal";
import { Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { CONTEST_MEMORY } from "../compiler/commands";
import { Listing } from "../explain/Listing";
import { t } from "./strings";
import type { Trial } from "./trial";
import { duration, megabytes } from "./units";

/** Judges' machines differ from each other, and from this one, by about this factor. */
const SPEED_MARGIN = 2;

type Tone = "good" | "warn" | "bad" | undefined;

const MARKS = { good: icons.check, warn: icons.minus, bad: icons.close };

interface AnswerProps {
  question: string;
  tone?: Tone;
  children: ComponentChildren;
}

function Answer({ question, tone, children }: AnswerProps): JSX.Element {
  return (
    <div class={tone}>
      <dt>
        <Icon path={tone ? MARKS[tone] : icons.help} />
        {question}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

function rightnessOf(report: TestReport, faults: number): [Tone, string] {
  const { tested, failed, planned, finished } = report;
  // Slowness has a question of its own.
  if (faults === 1 && report.faults[0]?.cause === "too-slow") {
    return [finished ? "good" : undefined, t.onlySlow(tested - failed)];
  }
  if (faults > 0) return ["bad", t.faultCount(faults, tested)];
  return finished ? ["good", t.allPassed(tested)] : [undefined, t.passedSoFar(tested, planned)];
}

function pointsOf({ score, finished }: TestReport, hasFaults: boolean): [Tone, string] {
  if (score !== undefined) return [score === 100 ? "good" : "bad", t.score(score, hasFaults)];
  // A test ends without a score only if its first inputs all run out of time.
  return finished ? ["bad", t.neverEnds] : [undefined, t.notKnown];
}

function Points({ report, hasFaults }: { report: TestReport; hasFaults: boolean }): JSX.Element {
  const { contest } = report;
  const [tone, text] = pointsOf(report, hasFaults);
  return (
    <Answer question={t.costsPoints} tone={tone}>
      <p>{text}</p>
      {contest.length > 0 && (
        <ol class="contest-inputs" aria-label={t.contestInputs}>
          {contest.map(({ moves, blocks, outcome, ms }, index) => {
            const passed = outcome === "accepted";
            const text = t.contestInput(moves, blocks, passed, duration(ms));
            return (
              <li key={index} class={passed ? "passed" : "failed"} title={text}>
                <Icon path={passed ? icons.check : icons.close} />
                <span class="sr-only">{text}</span>
              </li>
            );
          })}
        </ol>
      )}
    </Answer>
  );
}

function speedOf({ slowest, timeLimitMs, score }: TestReport): [Tone, string] {
  if (!slowest) return [undefined, t.notKnown];
  const [time, limit] = [duration(slowest.ms), duration(timeLimitMs)];
  if (slowest.ms >= timeLimitMs) return ["bad", t.slow(limit)];
  if (slowest.ms * SPEED_MARGIN > timeLimitMs) return ["warn", t.close(time, limit)];
  // The inputs like the contest's are the slow ones.
  return score === undefined
    ? [undefined, t.fastSoFar(time, limit)]
    : ["good", t.fast(time, limit)];
}

function Speed({ report, memory }: { report: TestReport; memory: number }): JSX.Element {
  const [tone, text] = speedOf(report);
  const { slowest } = report;
  return (
    <Answer question={t.isFast} tone={tone}>
      <p>{text}</p>
      {slowest && tone === "warn" && (
        <Listing label={t.slowestInput(slowest.moves, slowest.blocks)} text={slowest.input} />
      )}
      {memory > CONTEST_MEMORY && (
        <p class="note warn">{t.muchMemory(megabytes(memory), megabytes(CONTEST_MEMORY))}</p>
      )}
    </Answer>
  );
}

/** Before there is a report, it says what each answer will be. */
export function Answers({ trial }: { trial: Trial | undefined }): JSX.Element {
  if (!trial?.report) {
    return (
      <dl class="answers">
        <Answer question={t.isRight}>{t.isRightHint}</Answer>
        <Answer question={t.costsPoints}>{t.costsPointsHint}</Answer>
        <Answer question={t.isFast}>{t.isFastHint}</Answer>
      </dl>
    );
  }
  const { report, memory } = trial;
  const faults = trial.faults.length + Math.min(1, trial.badIndices.length);
  const [tone, text] = rightnessOf(report, faults);
  return (
    <dl class="answers">
      <Answer question={t.isRight} tone={tone}>
        {text}
      </Answer>
      <Points report={report} hasFaults={faults > 0} />
      <Speed report={report} memory={memory} />
    </dl>
  );
}
