// Play's own dialogs, each loaded when it is first wanted.

import type { Game, Move, Puzzle } from "mayan-puzzle";
import { openLazyDialog } from "../ui/dialogs";

export function showMenu(): void {
  openLazyDialog(() => import("./screen/MenuDialog"), {});
}

export function showWays(from: Puzzle, lines: Move[][]): void {
  openLazyDialog(() => import("./coach/WaysDialog"), { from, lines });
}

export function showCalendar(game: Game): void {
  openLazyDialog(() => import("./daily/CalendarDialog"), { game });
}

export function showDailyResult(date: string, game: Game): void {
  openLazyDialog(() => import("./daily/ResultDialog"), { date, game });
}

export function showNewPuzzle(): void {
  openLazyDialog(() => import("./generate/NewPuzzleDialog"), {});
}

export function showPacks(): void {
  openLazyDialog(() => import("./packs/PacksDialog"), {});
}

export function showPackMap(id: string): void {
  openLazyDialog(() => import("./map/PackMapDialog"), { id });
}

export function showPackMaker(setAside = false): void {
  openLazyDialog(() => import("./packs/MakerDialog"), { setAside });
}
