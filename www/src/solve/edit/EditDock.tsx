import type { JSX } from "preact";
import { MOST } from "#internal";
import { countBlocks } from "../../model/draft";
import { canRedo, canUndo, draft, fault, redo, undo } from "../../state/document";
import { solve } from "../../state/search";
import { Button, IconButton } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import { colourName } from "../../ui/text/game";
import { liveCheck } from "./live-check";
import { Remedies } from "./Remedies";
import { t } from "./strings";

type Summary = [text: string, tone?: "good" | "warn" | "bad"];

function searched(): Summary | undefined {
  if (!liveCheck.value) return undefined;
  const { answer, error, running } = liveCheck.value;
  if (error) return [errorText(error), "bad"];
  if (answer?.status === "unsolvable") return [t.unsolvable, "bad"];
  if (answer?.status !== "solved")
    return [running ? t.checking : t.needsAtLeast(answer?.lowerBound ?? 1)];
  const text = t.solvableIn(answer.moves.length, answer.optimal === true);
  const over = (answer.lowerBound ?? 0) > (draft.value.limit ?? Number.POSITIVE_INFINITY);
  return over ? [text + t.overLimit, "warn"] : [text, "good"];
}

/** The one most useful thing to say of the board. */
function summary(): Summary {
  const marked = fault.value?.cells?.length;
  if (marked)
    return [fault.value?.code === "floating" ? t.floats(marked) : t.inLine(marked), "bad"];
  const { cells } = draft.value;
  for (let colour = 1; colour <= MOST.colour; colour++) {
    const count = countBlocks(cells, colour);
    if (count === 1 || count === 2) return [t.tooFew(colourName(colour), count), "warn"];
  }
  const blocks = countBlocks(cells);
  return (blocks > 0 && searched()) || [t.blocks(blocks)];
}

export function EditDock(): JSX.Element {
  const [text, tone = ""] = summary();
  return (
    <div class="edit-dock">
      <IconButton icon={icons.undo} label={t.undo} aria-disabled={!canUndo.value} onClick={undo} />
      <IconButton icon={icons.redo} label={t.redo} aria-disabled={!canRedo.value} onClick={redo} />
      <p class={`edit-summary ${tone}`} role="status">
        {text}
      </p>
      {fault.value ? (
        <Remedies />
      ) : (
        <Button kind="primary" class="solve-button" icon={icons.spark} onClick={() => solve()}>
          {t.solve}
        </Button>
      )}
    </div>
  );
}
