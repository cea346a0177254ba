import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, IconButton } from "./Button";
import { icons } from "./icons";
import { toast } from "./notices";
import { t } from "./strings";

interface Field<T> {
  label: string;
  onChange(value: T): void;
}

export function Switch({
  label,
  checked,
  onChange,
}: Field<boolean> & { checked: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> extends Field<T> {
  options: readonly { value: T; label: string; icon?: string }[];
  value: T;
  /** Only a screen reader gets the label. */
  bare?: boolean;
}

/** One of a few, side by side. */
export function Choice<T>({ label, options, value, onChange, bare }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "sr-only" : undefined}>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              class="cover"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.icon && <Icon path={option.icon} />}
              {option.label}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface StepperProps extends Field<number> {
  value: number | undefined;
  min: number;
  max: number;
  /** If the field may be left empty: what that reads as, and what to do then. */
  none?: { label: string; choose(): void };
}

export function Stepper({ label, value, min, max, onChange, none }: StepperProps): JSX.Element {
  const id = useId();

  function step(by: number): void {
    const next = value === undefined ? Math.max(min, by) : value + by;
    if (next < min) none?.choose();
    else if (next <= max && (value !== undefined || by > 0)) onChange(next);
  }

  function commit(input: HTMLInputElement): void {
    // Chinese keyboards type full-width digits.
    const text = input.value.normalize("NFKC").trim();
    input.value = String(value ?? "");
    if (text === "" && none) none.choose();
    else if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max)
      onChange(Number(text));
    else toast(t.range(label, min, max));
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton icon={icons.minus} label={t.less(label)} onClick={() => step(-1)} />
        <input
          id={id}
          type="text"
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          placeholder={none?.label}
          value={value ?? ""}
          onChange={(event) => commit(event.currentTarget)}
          onKeyDown={(event) => {
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            step(event.key === "ArrowUp" ? 1 : -1);
          }}
        />
        <IconButton icon={icons.plus} label={t.more(label)} onClick={() => step(1)} />
      </div>
    </div>
  );
}

interface FoldProps {
  title: string;
  /** What is chosen inside, shown beside the title. */
  summary?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A section that stays folded until asked for. */
export function Fold({ title, summary, open, children }: FoldProps): JSX.Element {
  return (
    <details class="fold" open={open}>
      <summary>
        <span>{title}</span>
        <span class="muted">{summary}</span>
        <Icon path={icons.forward} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
