import type { Shared } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../model/timeline";
import { CopyButton } from "../../ui/CopyButton";
import { Choice } from "../../ui/fields";
import { localWarning } from "../../ui/snippet";
import { ExamplesLink } from "../ExamplesLink";
import { Field } from "./Field";
import type { Opening } from "./links";
import { elementSnippet, frameSnippet } from "./snippets";
import { t } from "./strings";

export interface EmbedProps {
  content: Shared;
  opening: Opening;
  size: Size;
  title: string;
}

const KINDS = ["element", "frame"] as const;

export function Embed({ content, opening, size, title }: EmbedProps): JSX.Element {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("element");
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "nearest" }), []);
  const options = KINDS.map((value) => ({ value, label: t.embedKinds[value] }));
  const warning = localWarning();
  const snippet =
    kind === "element"
      ? elementSnippet(content, opening)
      : frameSnippet(content, opening, size, title);
  return (
    <div ref={ref} class="stack">
      <Choice bare label={t.embedAs} options={options} value={kind} onChange={setKind} />
      <Field label={t.snippet} text={snippet} lines={6} />
      {warning && <p class="note warn share-small">{warning}</p>}
      <CopyButton text={snippet} label={t.copySnippet} />
      <p class="muted share-small">
        {t.embedNotes[kind]} <ExamplesLink>{t.examples}</ExamplesLink>
      </p>
    </div>
  );
}
