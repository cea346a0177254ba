// The address of each game.

import { encode, encodePack, type Game } from "mayan-puzzle";
import type { Route } from "../platform/address";
import type { Playthrough } from "./game/playthrough";
import { CAMPAIGN } from "./levels/campaign";
import { TRIAL } from "./levels/library";
import { levelOf } from "./levels/order";

export const MAP: Route = { page: "level" };

/** A level of a pack that is too large for an address goes by its own code. */
const LONGEST_CODE = 60_000;

/** Without a date, it is the puzzle of whatever day the address is opened on. */
export function dailyRoute(date: string | undefined, game: Game): Route {
  return { page: "daily", date, game: game === "mayan" ? undefined : game };
}

/** The route that opens this puzzle, on any day and on any device, and shows none of its moves. */
export function routeOf(game: Pick<Playthrough, "puzzle" | "source">): Route {
  const { source, puzzle } = game;
  if (source.kind === "daily") return dailyRoute(source.date, source.game);
  const found = levelOf(game);
  if (found && found.id !== TRIAL) {
    const level = String(found.index + 1);
    if (found.id === CAMPAIGN) return { page: "level", level };
    const code = encodePack(found.pack);
    if (code.length <= LONGEST_CODE) return { page: "pack", level, code };
  }
  return { page: "play", code: encode({ puzzle }) };
}
