import { losses, type Shared, write } from "mayan-puzzle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../../ui/CopyButton";
import { Choice } from "../../ui/fields";
import { errorText } from "../../ui/text/errors";
import { Field } from "./Field";
import { t } from "./strings";

const FORMATS = ["contest", "grid", "json"] as const;

type Format = (typeof FORMATS)[number];

const MOST_LINES = 13;

/** The board as text, with a word on what the chosen format leaves out. */
export function Texts({ content }: { content: Shared }): JSX.Element {
  const [format, setFormat] = useState<Format>(
    content.puzzle.goal === "exact" ? "contest" : "grid",
  );
  const options = FORMATS.map((value) => ({ value, label: t.formats[value] }));
  return (
    <>
      <Choice bare label={t.format} options={options} value={format} onChange={setFormat} />
      <Written content={content} format={format} />
    </>
  );
}

function Written({ content, format }: { content: Shared; format: Format }): JSX.Element {
  // Contest text starts with a number of moves, which a board without a limit takes from its answer.
  const limit = content.puzzle.limit ?? content.moves?.length;
  if (format === "contest" && limit === undefined) return <p class="note warn">{t.needsLimit}</p>;
  const written = format === "contest" ? { puzzle: { ...content.puzzle, limit } } : content;
  let text: string;
  try {
    text = write(written, format);
  } catch (error) {
    return <p class="note warn">{errorText(error)}</p>;
  }
  const lost = losses({ ...content, ...written }, format).map((loss) => t.losses[loss]);
  const lines = Math.max(4, Math.min(MOST_LINES, text.trimEnd().split("\n").length));
  return (
    <>
      <Field label={t.formats[format]} text={text} lines={lines} />
      {lost.length > 0 && <p class="muted share-small">{t.leftOut(lost)}</p>}
      <CopyButton text={text} label={t.copyText} />
    </>
  );
}
