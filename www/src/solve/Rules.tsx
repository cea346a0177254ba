// The goal, the rules and the size. They have a dialog to themselves, since each change clears the
// answer, and in the panel that would move their buttons from under the finger.

import type { Goal } from "mayan-puzzle";
import type { JSX } from "preact";
import { MOST } from "#internal";
import { countBlocks } from "../model/draft";
import { resize } from "../model/edits";
import { cellsSize, type Size } from "../model/timeline";
import { doc, draft, edit } from "../state/document";
import { Button, Icon } from "../ui/Button";
import { toastWithUndo } from "../ui/board-notices";
import { Dialog } from "../ui/Dialog";
import { type DialogProps, openDialog } from "../ui/dialogs";
import { Choice, Stepper, Switch } from "../ui/fields";
import { icons } from "../ui/icons";
import { t } from "./edit/strings";

/** The contest's rules need a limit, and its own inputs go up to this one. */
const CONTEST_LIMIT = 5;

function setGoal(goal: Goal): void {
  const { draft: old, moves } = doc.peek();
  const usual = Math.min(MOST.limit, moves?.length || CONTEST_LIMIT);
  edit({ goal, limit: old.limit ?? (goal === "exact" ? usual : undefined) });
}

function changeSize(change: Partial<Size>): void {
  const old = draft.peek().cells;
  const cells = resize(old, { ...cellsSize(old), ...change });
  edit({ cells });
  const cut = countBlocks(old) - countBlocks(cells);
  if (cut > 0) toastWithUndo(t.cut(cut));
}

function RulesDialog({ onClose }: DialogProps): JSX.Element {
  const { goal, limit, equalSwaps, verticalSwaps, cells } = draft.value;
  const { width, rows } = cellsSize(cells);
  const goals = (["shortest", "exact"] as const).map((value) => ({ value, label: t.goals[value] }));
  return (
    <Dialog title={t.rules} onClose={onClose}>
      <Choice bare label={t.goal} options={goals} value={goal} onChange={setGoal} />
      <p class="hint goal-hint">{t.goalHints[goal]}</p>
      <Stepper
        label={t.limit}
        value={limit}
        min={0}
        max={MOST.limit}
        none={{ label: t.noLimit, choose: () => edit({ limit: undefined }) }}
        onChange={(value) => edit({ limit: value })}
      />
      <Switch
        label={t.equalSwaps}
        checked={equalSwaps}
        onChange={(on) => edit({ equalSwaps: on })}
      />
      <Switch
        label={t.verticalSwaps}
        checked={verticalSwaps}
        onChange={(on) => edit({ verticalSwaps: on })}
      />
      <Stepper
        label={t.columns}
        value={width}
        min={1}
        max={MOST.width}
        onChange={(value) => changeSize({ width: value })}
      />
      <Stepper
        label={t.rows}
        value={rows}
        min={1}
        max={MOST.rows}
        onChange={(value) => changeSize({ rows: value })}
      />
      <Button kind="primary" onClick={onClose}>
        {t.done}
      </Button>
    </Dialog>
  );
}

export function RulesButton(): JSX.Element {
  const { goal, limit } = draft.value;
  return (
    <button type="button" class="rules-button" onClick={() => openDialog(RulesDialog, {})}>
      <span>{t.rules}</span>{" "}
      <span class="muted">{limit === undefined ? t.goals[goal] : t.summaries[goal](limit)}</span>
      <Icon path={icons.forward} />
    </button>
  );
}
