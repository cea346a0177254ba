import { computed } from "@preact/signals";
import { settle } from "mayan-puzzle";
import type { JSX } from "preact";
import { countBlocks, puzzleOf } from "../../model/draft";
import { flip } from "../../model/edits";
import { draft, edit, fault } from "../../state/document";
import { Button } from "../../ui/Button";
import { toastWithUndo } from "../../ui/board-notices";
import { t } from "./strings";

/** The board upside down, if it floats as it is and is valid that way. */
export const flipped = computed(() => {
  if (fault.value?.code !== "floating") return undefined;
  const cells = flip(draft.value.cells);
  return puzzleOf({ ...draft.value, cells }) && cells;
});

function settleDraft(): void {
  const before = draft.peek();
  const { cells } = settle(before);
  edit({ cells });
  const cleared = countBlocks(before.cells) - countBlocks(cells);
  if (cleared > 0) toastWithUndo(t.settled(cleared));
}

/** The one-click ways to make an invalid board valid. */
export function Remedies(): JSX.Element {
  const cells = flipped.value;
  return (
    <>
      {cells && (
        <Button kind="primary" title={t.flipHint} onClick={() => edit({ cells })}>
          {t.flip}
        </Button>
      )}
      <Button kind={cells ? undefined : "primary"} onClick={settleDraft}>
        {t.settle}
      </Button>
    </>
  );
}
