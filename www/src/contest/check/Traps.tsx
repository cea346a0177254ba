import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button, Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { AttemptView } from "./AttemptView";
import type { Attempt } from "./attempt";
import { t } from "./strings";
import { trapText } from "./trap-strings";

interface Props {
  traps: { name: string; attempt: Attempt }[];
  onLeave(): void;
}

const MARKS = { passed: icons.check, failed: icons.close, open: undefined };

const chosen = signal(0);

/** The trap inputs, one at a time, and how the program has done on each. */
export function Traps({ traps, onLeave }: Props): JSX.Element | null {
  const group = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const trap = traps[chosen.value];
  if (!trap) return null;
  const outcomes = traps.map(({ attempt }) => attempt.outcome.value);
  const [passed, failed] = [
    outcomes.filter((o) => o === "passed"),
    outcomes.filter((o) => o === "failed"),
  ];
  const { title, about } = trapText(trap.name);

  function next(): void {
    chosen.value++;
    // The button goes away with the findings, and would take the keyboard's focus with it.
    heading.current?.focus();
  }

  return (
    <>
      <p class="muted">
        {passed.length + failed.length === 0
          ? t.trapsIntro
          : t.score(passed.length, failed.length, traps.length)}
      </p>
      <fieldset class="check-traps" aria-label={t.traps}>
        {traps.map(({ name, attempt }, index) => {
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
                checked={index === chosen.value}
                onChange={() => {
                  chosen.value = index;
                }}
              />
              <span class={`check-${outcome}`}>
                {index + 1}
                {mark && <Icon path={mark} />}
              </span>
            </label>
          );
        })}
      </fieldset>
      <div>
        <h3 ref={heading} tabIndex={-1}>
          {chosen.value + 1}. {title}
        </h3>
        <p class="muted">{about}</p>
      </div>
      <AttemptView key={trap.name} attempt={trap.attempt} onLeave={onLeave}>
        {outcomes[chosen.value] !== "open" && chosen.value + 1 < traps.length && (
          <Button onClick={next}>{t.nextTrap}</Button>
        )}
      </AttemptView>
    </>
  );
}
