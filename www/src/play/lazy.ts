// The parts of Play that a game can do without, loaded when they are first wanted.

import type { Game, Move, Puzzle } from "mayan-puzzle";
import { place } from "../state/navigation";
import { openLazyDialog } from "../ui/dialogs";
import { reportFailure } from "../ui/Guard";
import { t } from "../ui/strings";

/** Uses a part once it is there, unless the player has left the tab by then. */
async function whenLoaded<T>(part: Promise<T>, use: (part: T) => void): Promise<void> {
  await part.then(
    (loaded) => place.peek() === "play" && use(loaded),
    () => reportFailure(t.notLoaded),
  );
}

export function withCampaign(run: () => void = () => {}): Promise<void> {
  return whenLoaded(import("./levels/campaign"), run);
}

export function withPackReader(
  run: (reader: typeof import("./packs/take")) => void,
): Promise<void> {
  return whenLoaded(import("./packs/take"), run);
}

export function openLevels(id: string): void {
  openLazyDialog(() => import("./levels/LevelsDialog"), { id });
}

export function openNewPuzzle(game: Game): void {
  openLazyDialog(() => import("./levels/NewPuzzleDialog"), { game });
}

export function openPacks(): void {
  openLazyDialog(() => import("./packs/PacksDialog"), {});
}

export function openPackMaker(): void {
  openLazyDialog(() => import("./packs/MakerDialog"), {});
}

export function openWays(from: Puzzle, lines: Move[][]): void {
  openLazyDialog(() => import("./coach/WaysDialog"), { from, lines });
}
