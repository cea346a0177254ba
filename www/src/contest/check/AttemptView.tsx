import type { CheckReport, Puzzle } from "mayan-puzzle";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { looksLikeCpp } from "../../model/cpp";
import { reducedMotion } from "../../state/settings";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import { Replays } from "../explain/Replays";
import { t as explain } from "../explain/strings";
import { showTask } from "../task";
import { openProgram } from "../test/program";
import type { Attempt } from "./attempt";
import { GoalLine } from "./GoalLine";
import { t } from "./strings";
import { VerdictNote } from "./VerdictNote";

interface Props {
  attempt: Attempt;
  input: string;
  /** Without it, the input cannot be changed. */
  onInput?(text: string): void;
  fixedGoal?: boolean;
  above: ComponentChildren;
  /** More buttons, beside Check. */
  actions?: ComponentChildren;
  below?: ComponentChildren;
}

/** Both boxes hold a program's text, which a phone must leave as it is. */
const PLAIN = {
  rows: 6,
  wrap: "off",
  spellcheck: false,
  autocapitalize: "off",
  class: "mono",
} as const;

function takeProgram(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!looksLikeCpp(text)) return;
  event.preventDefault();
  openProgram(text);
  showTask("test");
}

function Comparison({ puzzle, report }: { puzzle: Puzzle; report: CheckReport }): JSX.Element {
  const { moves, legal, answer, verdict } = report;
  const bestSoFar = answer.status === "solved" && !answer.finished;
  return (
    <Replays
      puzzle={puzzle}
      theirs={moves.slice(0, legal)}
      verdict={verdict}
      right={answer.moves}
      known={answer.status === "unknown" ? "nothing" : bestSoFar ? "best-so-far" : "proved"}
    />
  );
}

/** An input and an output, and beside or under them what the check found. */
export function AttemptView(props: Props): JSX.Element {
  const { attempt, input, onInput, fixedGoal, above, actions, below } = props;
  const id = useId();
  const status = useRef<HTMLDivElement>(null);
  const puzzle = attempt.puzzle.value;
  const report = attempt.report.value;
  const error = attempt.error.value;
  const running = attempt.running.value;

  // On a phone the verdict begins below the fold.
  const answered = report !== undefined || error !== undefined;
  const wasAnswered = useRef(answered);
  useEffect(() => {
    const behavior = reducedMotion.peek() ? "auto" : "smooth";
    if (answered && !wasAnswered.current)
      status.current?.scrollIntoView({ behavior, block: "nearest" });
    wasAnswered.current = answered;
  }, [answered]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void attempt.check();
  }

  return (
    <div class="check">
      <div class="stack">
        {above}
        <div class="check-texts">
          <label for={`${id}-in`}>{explain.input}</label>
          <textarea
            {...PLAIN}
            id={`${id}-in`}
            placeholder={t.inputHint}
            readOnly={!onInput}
            value={input}
            onInput={(event) => onInput?.(event.currentTarget.value)}
            onKeyDown={onKeyDown}
            onPaste={takeProgram}
          />
          <label for={`${id}-out`}>{explain.output}</label>
          <textarea
            {...PLAIN}
            id={`${id}-out`}
            placeholder={t.outputHint}
            value={attempt.output.value}
            onInput={(event) => {
              attempt.setOutput(event.currentTarget.value);
              if (event.inputType === "insertFromPaste" && puzzle) void attempt.check();
            }}
            onKeyDown={onKeyDown}
            onPaste={takeProgram}
          />
        </div>
        {puzzle && <GoalLine puzzle={puzzle} onGoal={fixedGoal ? undefined : attempt.setGoal} />}
        <div class="row check-actions">
          {!onInput && <CopyButton text={`${input}\n`} label={explain.copyInput} />}
          <Button kind="primary" icon={icons.check} onClick={attempt.check}>
            {t.check}
          </Button>
          {actions}
        </div>
        {below}
      </div>
      <div class="stack">
        <div role="status" class="check-status" ref={status}>
          {error !== undefined && (
            <p class="note bad">{input.trim() ? t.cannotCheck(errorText(error)) : t.noInput}</p>
          )}
          {report && <VerdictNote report={report} running={running} />}
          {running && !report && <p class="note">{t.solving}</p>}
        </div>
        {running && report && (
          <div class="row">
            <Button icon={icons.stop} onClick={attempt.stop}>
              {t.stop}
            </Button>
          </div>
        )}
        {puzzle && report && <Comparison puzzle={puzzle} report={report} />}
      </div>
    </div>
  );
}
