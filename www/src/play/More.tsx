import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { draftOf, gameOf } from "../model/draft";
import { draft } from "../state/document";
import { Button } from "../ui/Button";
import { icons } from "../ui/icons";
import { complain, focusBoard, resumeLevels } from "./actions";
import { dailyKey, resultOf } from "./game/progress";
import { latestLevel } from "./game/saved";
import { attempt } from "./game/table";
import { openNewPuzzle, openPacks } from "./lazy";
import { today } from "./levels/dates";
import { packOf } from "./levels/shelf";
import { openDaily, placeOf, placeToResume } from "./levels/start";
import { t } from "./strings";

const CALENDAR = "M4 6h16v14H4zM4 10h16M8 4v4M16 4v4";
const PARCEL = "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9";

/** The game of the board in view, which the daily puzzle and a new one are made for. */
function presentGame(): Game {
  const now = attempt.value;
  return gameOf(now ? draftOf(now.puzzle) : draft.value) ?? "mayan";
}

/** The ways to another puzzle. */
export function More(): JSX.Element {
  const now = attempt.value;
  const game = presentGame();
  const resume = placeToResume();
  const canResume = latestLevel() && packOf(resume.pack);
  const dailyDone = resultOf(dailyKey(today(), game)) !== undefined;

  function carryOn(): void {
    focusBoard();
    resumeLevels();
  }

  return (
    <section class="stack play-section">
      <h3>{t.more}</h3>
      <div class="play-buttons">
        {!(now && placeOf(now)) && (
          <Button kind="primary" class="play-wide" onClick={carryOn}>
            {canResume ? t.carryOn(resume.index + 1) : t.startCampaign}
          </Button>
        )}
        <Button
          icon={dailyDone ? icons.check : CALENDAR}
          aria-description={dailyDone ? t.dailyDone : undefined}
          onClick={() => openDaily(today(), game).catch(complain)}
        >
          {t.daily}
        </Button>
        <Button icon={icons.dice} onClick={() => openNewPuzzle(game)}>
          {t.newPuzzle}
        </Button>
        <Button icon={PARCEL} class="play-wide" onClick={openPacks}>
          {t.packs}
        </Button>
      </div>
    </section>
  );
}
