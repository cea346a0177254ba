import type { JSX } from "preact";
import { t } from "./strings";

/** A program's input or output, as plain text under a caption. */
export function Listing({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <figure class="listing">
      <figcaption>{label}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="mono" tabIndex={0}>
        {text || <i class="muted">{t.nothing}</i>}
      </pre>
    </figure>
  );
}
