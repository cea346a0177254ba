import type { Goal } from "mayan-puzzle";
import type { JSX } from "preact";
import { MOST } from "../../model/draft";
import { doc, draft, edit } from "../../state/document";
import { Choice, Fold, Stepper, Switch } from "../../ui/fields";
import { t } from "./strings";

/** The contest's rules need a limit, and its own inputs go up to this one. */
const CONTEST_LIMIT = 5;

function setGoal(goal: Goal): void {
  const { draft: old, moves } = doc.peek();
  const usual = Math.min(MOST.limit, moves?.length || CONTEST_LIMIT);
  edit({ goal, limit: old.limit ?? (goal === "exact" ? usual : undefined) });
}

export function RulesFold(): JSX.Element {
  const { goal, limit, equalSwaps, verticalSwaps } = draft.value;
  const goals = (["shortest", "exact"] as const).map((value) => ({ value, label: t.goals[value] }));
  return (
    <Fold title={t.rules} summary={limit === undefined ? t.goals[goal] : t.summaries[goal](limit)}>
      <Choice bare label={t.goal} options={goals} value={goal} onChange={setGoal} />
      <p class="hint">{t.goalHints[goal]}</p>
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
    </Fold>
  );
}
