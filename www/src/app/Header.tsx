import { computed } from "@preact/signals";
import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { emptyDraft, GAMES, gameOf } from "../model/draft";
import { cellsSize } from "../model/timeline";
import { draft, isWork } from "../state/document";
import { Button, IconButton } from "../ui/Button";
import { TileIcon } from "../ui/board/TileIcon";
import { toastAboutBoard } from "../ui/board-notices";
import { openHelp, openSettings, openShare } from "../ui/dialog-registry";
import { icons } from "../ui/icons";
import { gameName } from "../ui/text/game";
import { startGame } from "./games";
import { t } from "./strings";

const currentGame = computed(() => gameOf(draft.value));

function Chip({ game }: { game: Game }): JSX.Element {
  const { width, rows } = cellsSize(emptyDraft(game).cells);

  function choose(): void {
    const replaces = isWork(draft.peek());
    startGame(game);
    if (replaces) toastAboutBoard(t.newBoard);
  }

  return (
    <Button
      class="chip"
      aria-pressed={currentGame.value === game}
      title={t.gameHint(gameName(game), width, rows)}
      onClick={choose}
    >
      {gameName(game)}
    </Button>
  );
}

export function Header(): JSX.Element {
  return (
    <header class="header">
      <h1>
        <TileIcon colour={1} plain />
        Mayan
      </h1>
      <fieldset class="chips" aria-label={t.games}>
        {GAMES.map((game) => (
          <Chip key={game} game={game} />
        ))}
      </fieldset>
      <div class="header-actions">
        <IconButton icon={icons.help} label={t.help} onClick={() => openHelp("rules")} />
        <IconButton icon={icons.settings} label={t.settings} onClick={openSettings} />
        <Button icon={icons.share} onClick={() => openShare()}>
          {t.share}
        </Button>
      </div>
    </header>
  );
}
