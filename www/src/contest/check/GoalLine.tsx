import type { Goal, Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { t } from "./strings";

interface Props {
  puzzle: Puzzle;
  /** Without it, the goal is fixed. */
  onGoal?: ((goal: Goal) => void) | undefined;
}

/** What a right output is, for this input. */
export function GoalLine({ puzzle, onGoal }: Props): JSX.Element {
  const { limit, goal, equalSwaps, verticalSwaps } = puzzle;
  const exactly = (goal ?? "exact") === "exact" ? limit : undefined;
  const rules = [equalSwaps === false && t.noEqualSwaps, verticalSwaps && t.verticalSwaps];
  return (
    <div class="row check-goal">
      <p>
        <strong>{exactly === undefined ? t.goalFewest(limit) : t.goalExact(exactly)}</strong>{" "}
        {rules.filter(Boolean).join(" ")}
      </p>
      {onGoal && limit !== undefined && (
        <Button class="small" onClick={() => onGoal(exactly === undefined ? "exact" : "shortest")}>
          {exactly === undefined ? t.useExact(limit) : t.useFewest}
        </Button>
      )}
    </div>
  );
}
