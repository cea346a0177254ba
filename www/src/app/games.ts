import { batch } from "@preact/signals";
import type { Game } from "mayan-puzzle";
import { emptyDraft } from "../model/draft";
import { openDraft } from "../state/document";
import { changeSettings } from "../state/settings";
import { tab } from "../state/view";

/** Opens an empty board of a game, ready for a level to be tapped in. */
export function startGame(game: Game): void {
  batch(() => {
    openDraft(emptyDraft(game));
    changeSettings({ game, tool: "drop" });
    tab.value = "edit";
  });
}
