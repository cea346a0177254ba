import type { ComponentChildren, JSX } from "preact";
import { t } from "./fault-strings";
import { wantedLine } from "./program";

interface Props {
  line: number | undefined;
  children: ComponentChildren;
}

/** A message, after a button that shows its line in the editor. */
export function AtLine({ line, children }: Props): JSX.Element {
  function show(): void {
    if (line) wantedLine.value = { line };
  }
  return (
    <p>
      {line && (
        <button type="button" class="line-link" onClick={show}>
          {t.line(line)}
        </button>
      )}{" "}
      {children}
    </p>
  );
}
