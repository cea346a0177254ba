import type { JSX } from "preact";

/** The most characters that the pack format allows. */
export const LONGEST = { title: 200, note: 1000 } as const;

interface Props {
  label: string;
  value: string | undefined;
  most?: number;
  onChange(value: string): void;
}

export function TextField({
  label,
  value = "",
  most = LONGEST.title,
  onChange,
}: Props): JSX.Element {
  return (
    <label class="play-text">
      <span>{label}</span>
      <input
        type="text"
        maxLength={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
