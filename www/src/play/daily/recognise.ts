// Links of the first release, and boards from Solve, bring a daily with nothing to say that it is one.

import { effect, untracked } from "@preact/signals";
import { daily } from "mayan-puzzle";
import { draftOf, gameOf } from "../../model/draft";
import { changeSource, current, gameKey } from "../game/current";
import { keyOf } from "../game/playthrough";
import { today } from "./today";

/** The game can be played meanwhile, since making a daily takes a moment. */
function compareWithDaily(): (() => void) | undefined {
  const open = current.peek();
  if (open?.source.kind !== "board" || open.puzzle.limit === undefined) return undefined;
  const [date, game] = [today(), gameOf(draftOf(open.puzzle))];
  if (!game) return undefined;
  const job = new AbortController();
  daily(date, game, { signal: job.signal }).then(
    ({ puzzles: [made] }) => {
      const isSame = made && keyOf(made.puzzle) === keyOf(open.puzzle);
      if (isSame && !job.signal.aborted) changeSource({ kind: "daily", date, game });
    },
    // It then stays a challenge.
    () => {},
  );
  return () => job.abort();
}

/** Makes each challenge that is today's daily count as that, until the result is called. */
export function recogniseDaily(): () => void {
  return effect(() => (gameKey.value ? untracked(compareWithDaily) : undefined));
}
