import type { JSX } from "preact";
import type { Diagnostic } from "../compiler/diagnostics";
import { AtLine } from "./AtLine";
import { t } from "./strings";

/** Errors after the first few mostly follow from them. */
const MOST_SHOWN = 10;

/** Errors that need a word more than the compiler says. All but the first come of its own limits. */
const HINTS = [
  [/character.* <?U\+(FF[0-5]\w|30[01]\w|201[89CD])/, "punctuation"],
  [/with exceptions disabled/, "exceptions"],
  [/file not found/, "header"],
  [/memory too small|array is too large/, "memory"],
] as const;

/** The compiler's messages, in its own English. */
export function Diagnostics({ list }: { list: Diagnostic[] }): JSX.Element {
  const met = HINTS.filter(([sign]) => list.some(({ message }) => sign.test(message)));
  return (
    <>
      <ul class="diagnostics">
        {list.slice(0, MOST_SHOWN).map(({ line, message }, index) => (
          <li key={index}>
            <AtLine line={line}>
              <span class="mono" lang="en">
                {message}
              </span>
            </AtLine>
          </li>
        ))}
        {list.length > MOST_SHOWN && <li class="muted">{t.more(list.length - MOST_SHOWN)}</li>}
      </ul>
      {met.map(([, name]) => (
        <p key={name} class="note warn">
          {t.hints[name]}
        </p>
      ))}
    </>
  );
}
