/** The addresses that Share hands out. They are built from the state, never from the address bar. */
import { encode, type Shared } from "mayan-puzzle";
import { linkTo } from "../../platform/address";

/** What a link opens as: the replay, the board alone, or the board in Play. */
export type Opening = "replay" | "board" | "challenge";

/** What goes out: only a replay gives the moves away. `step` is where it opens. */
export function contentOf({ puzzle, moves }: Shared, opening: Opening, step: number): Shared {
  if (opening !== "replay" || !moves?.length) return { puzzle };
  return step > 0 ? { puzzle, moves, step } : { puzzle, moves };
}

/** A level or a daily puzzle has a `challenge` link of its own, which keeps its title. */
export function linkOf(content: Shared, opening: Opening, challenge?: string): string {
  if (opening === "challenge" && challenge) return challenge;
  return linkTo({ page: opening === "challenge" ? "play" : "solve", code: encode(content) });
}
