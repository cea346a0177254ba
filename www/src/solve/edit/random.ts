import { generate, MayanError, type Puzzle, toDraft } from "mayan-puzzle";
import { cellsSize } from "../../model/timeline";
import { draft, startOver } from "../../state/document";
import { toast } from "../../ui/notices";
import { t } from "./strings";

/** The lengths to try. A small board has no room for a long puzzle. */
const LENGTHS = [4, 2, 1];
const TIME_LIMIT_MS = 3000;

/** Replaces the board with one that is known to clear, of the same size and rules. */
export async function dealRandom(): Promise<void> {
  const old = draft.peek();
  const recipe = { ...cellsSize(old.cells), verticalSwaps: old.verticalSwaps };
  let made: Puzzle | undefined;
  for (const length of LENGTHS) {
    try {
      made ??= (await generate({ ...recipe, length }, { timeLimitMs: TIME_LIMIT_MS })).puzzles[0]
        ?.puzzle;
    } catch (error) {
      if (!(error instanceof MayanError)) throw error;
    }
  }
  if (draft.peek() !== old) return;
  if (made) startOver(toDraft(made).cells);
  else toast(t.noRandom);
}
