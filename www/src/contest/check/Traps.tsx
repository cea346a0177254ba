import { type Puzzle, solve, writeMoves } from "mayan-puzzle";
import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { Button, Icon } from "../../ui/Button";
import { Fold } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { AttemptView } from "./AttemptView";
import { chooseTrap, chosenTrap, inputText, trapAttempts } from "./inputs";
import { t } from "./strings";
import { trapText } from "./trap-strings";

const MARKS = { passed: icons.check, failed: icons.close, open: undefined };

/** Traps are small enough to solve on the page's own thread. */
function RightOutput({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { status, moves } = useMemo(() => solve(puzzle), [puzzle]);
  return (
    <Fold title={t.showRight}>
      <pre class="note mono">{status === "solved" ? writeMoves(moves) : "-1"}</pre>
    </Fold>
  );
}

function TrapPicker(): JSX.Element {
  const group = useId();
  return (
    <fieldset class="check-traps" aria-label={t.traps}>
      {trapAttempts.value.map(({ name, attempt }, index) => {
        const outcome = attempt.outcome.value;
        const mark = MARKS[outcome];
        const label = `${index + 1}. ${trapText(name).title}`;
        return (
          <label key={name} title={label}>
            <input
              type="radio"
              class="cover"
              name={group}
              aria-label={`${label}${t.outcomes[outcome]}`}
              checked={index === chosenTrap.value}
              onChange={() => chooseTrap(index)}
            />
            <span class={outcome}>
              {index + 1}
              {mark && <Icon path={mark} />}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

/** The trap inputs, one at a time, and how the program has done on each. */
export function Traps(): JSX.Element | null {
  const heading = useRef<HTMLHeadingElement>(null);
  const [traps, index] = [trapAttempts.value, chosenTrap.value];
  const trap = traps[index];
  if (!trap) return null;
  const outcomes = traps.map(({ attempt }) => attempt.outcome.value);
  const passed = outcomes.filter((outcome) => outcome === "passed").length;
  const failed = outcomes.filter((outcome) => outcome === "failed").length;
  const { title, about } = trapText(trap.name);

  function next(): void {
    chooseTrap(index + 1);
    // The button goes away with the verdict, and would take the keyboard's focus with it.
    heading.current?.focus();
  }

  return (
    <AttemptView
      attempt={trap.attempt}
      input={inputText(trap.puzzle)}
      fixedGoal
      above={
        <>
          <p>{passed + failed === 0 ? t.trapsIntro : t.score(passed, failed, traps.length)}</p>
          <TrapPicker />
          <div>
            <h2 class="check-trap" ref={heading} tabIndex={-1}>
              {index + 1}. {title}
            </h2>
            <p class="muted">{about}</p>
          </div>
        </>
      }
      actions={
        outcomes[index] !== "open" &&
        index + 1 < traps.length && <Button onClick={next}>{t.nextTrap}</Button>
      }
      below={<RightOutput puzzle={trap.puzzle} />}
    />
  );
}
