import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { reducedMotion } from "../../state/settings";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import type { Attempt } from "./attempt";
import { Comparison } from "./Comparison";
import { t } from "./strings";
import { VerdictNote } from "./VerdictNote";

interface Props {
  attempt: Attempt;
  /** Whether the input can be changed. */
  editable?: boolean;
  onLeave(): void;
  /** More buttons, beside Check. */
  children?: ComponentChildren;
}

/** Both boxes hold a program's text, which a phone must leave as it is. */
const PLAIN = {
  rows: 6,
  wrap: "off",
  spellcheck: false,
  autocapitalize: "off",
  class: "mono",
} as const;

/** An input and an output, and under them what the check found. */
export function AttemptView({ attempt, editable, onLeave, children }: Props): JSX.Element {
  const id = useId();
  const actions = useRef<HTMLDivElement>(null);
  const asked = useRef(false);
  const findings = attempt.findings.value;
  const error = attempt.error.value;
  const running = attempt.running.value;

  function check(): void {
    asked.current = true;
    void attempt.check();
  }

  // On a phone the findings begin below the fold.
  const answered = findings !== undefined || error !== undefined;
  useEffect(() => {
    if (!answered || !asked.current) return;
    asked.current = false;
    actions.current?.scrollIntoView({ behavior: reducedMotion.peek() ? "auto" : "smooth" });
  }, [answered]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check();
  }

  return (
    <>
      <div class="check-texts">
        <label for={`${id}-in`}>{t.input}</label>
        <textarea
          {...PLAIN}
          id={`${id}-in`}
          readOnly={!editable}
          value={attempt.input.value}
          onInput={(event) => attempt.setInput(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <label for={`${id}-out`}>{t.output}</label>
        <textarea
          {...PLAIN}
          id={`${id}-out`}
          placeholder={t.outputHint}
          value={attempt.output.value}
          onInput={(event) => {
            attempt.setOutput(event.currentTarget.value);
            if (event.inputType === "insertFromPaste") check();
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="row check-actions" ref={actions}>
        <CopyButton text={`${attempt.input.value.trimEnd()}\n`} label={t.copyInput} />
        <Button kind="primary" icon={icons.check} onClick={check}>
          {t.check}
        </Button>
        {children}
      </div>
      <div role="status" class="check-status">
        {error !== undefined && <p class="note bad">{t.cannotCheck(errorText(error))}</p>}
        {findings && <VerdictNote report={findings.report} running={running} />}
        {running && !findings && <p class="note">{t.solving}</p>}
      </div>
      {running && findings && (
        <div class="row">
          <Button icon={icons.stop} onClick={attempt.stop}>
            {t.stop}
          </Button>
        </div>
      )}
      {findings && <Comparison findings={findings} onLeave={onLeave} />}
    </>
  );
}
