// After "No solution": what the same board gives under other rules.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { remedy, type SearchedAlternative } from "../state/alternatives";
import { doc, draft, edit } from "../state/document";
import { search, solve } from "../state/search";
import { Button } from "../ui/Button";
import { t } from "./strings";
import { alternativeText } from "./wording";

function AlternativeNote({ alternative }: { alternative: SearchedAlternative }): JSX.Element {
  const solved = alternative.answer?.status === "solved";
  const ref = useRef<HTMLDivElement>(null);
  // On a phone it would appear below the screen's edge.
  useEffect(() => {
    if (solved) ref.current?.scrollIntoView({ block: "nearest" });
  }, [solved]);

  function apply(): void {
    edit({ limit: undefined, ...remedy(draft.peek(), alternative) });
    solve();
    scrollTo({ top: 0 });
  }

  return (
    <div ref={ref} class={solved ? "alternative note good" : "alternative note"}>
      <p aria-live="polite" aria-busy={alternative.running}>
        {alternativeText(draft.value, alternative)}
      </p>
      {solved && (
        <Button class="small" onClick={apply}>
          {t.apply[alternative.change]}
        </Button>
      )}
    </div>
  );
}

export function Alternatives(): JSX.Element | null {
  if (!search.value || search.value.error || doc.value.moves?.length) return null;
  return (
    <>
      {search.value.alternatives.map((alternative) => (
        <AlternativeNote key={alternative.change} alternative={alternative} />
      ))}
    </>
  );
}
