// Play's home: the campaign's map, Continue, and the ways to other puzzles.

import type { JSX } from "preact";
import { goToSolve } from "../../state/navigation";
import { Icon } from "../../ui/Button";
import { showDialog } from "../../ui/dialog-registry";
import { icons } from "../../ui/icons";
import { useShortcuts } from "../../ui/shortcuts";
import { t as ui } from "../../ui/strings";
import { RoundButton, SoundButton } from "../buttons";
import { streak, today } from "../daily/today";
import { showCalendar, showNewPuzzle, showPacks } from "../dialogs";
import { isSoundOn, setSound } from "../feedback/sound";
import { dailyResult, hasStar, isCleared } from "../game/progress";
import { Badge, playIcons } from "../icons";
import { CAMPAIGN, campaign } from "../levels/campaign";
import { levelToContinue } from "../levels/order";
import { t as play } from "../strings";
import { ContinueButton } from "./ContinueButton";
import { t } from "./strings";
import { Trail } from "./Trail";

const KEYS = {
  shortcut({ key }: KeyboardEvent): boolean {
    if (key.toLowerCase() !== "m") return false;
    setSound(!isSoundOn());
    return true;
  },
};

function DailyButton(): JSX.Element {
  const isDone = dailyResult(today(), "mayan") !== undefined;
  const days = streak("mayan");
  return (
    <button
      type="button"
      class="play-tab"
      aria-label={play.daily}
      aria-description={isDone ? t.dailyDone : t.dailyOpen}
      onClick={() => showCalendar("mayan")}
    >
      <Icon path={isDone ? icons.check : playIcons.calendar} />
      {play.daily}
      {(days > 0 || !isDone) && (
        <span class="play-pip" aria-hidden="true">
          {days > 0 && <Icon path={playIcons.flame} />}
          {days || ""}
        </span>
      )}
    </button>
  );
}

export default function MapScreen(): JSX.Element {
  useShortcuts(KEYS);
  const pack = campaign();
  const next = levelToContinue(CAMPAIGN);
  const stars = pack.levels.filter(hasStar).length;
  const cleared = pack.levels.filter(isCleared).length;
  return (
    <div class="play-map">
      <div class="play-bar">
        <RoundButton icon={icons.close} label={t.leave} onClick={goToSolve} />
        <div class="play-score">
          <h1 class="sr-only">{play.levels}</h1>
          <Badge result={{ unaided: true }} />
          <b role="img" aria-label={t.stars(stars)}>
            {stars}
          </b>
          <span>{play.progress(cleared, pack.levels.length)}</span>
        </div>
        <SoundButton />
        <RoundButton
          icon={icons.help}
          label={ui.help}
          onClick={() => showDialog("help", { page: "rules" })}
        />
        <RoundButton
          icon={icons.settings}
          label={ui.settings}
          onClick={() => showDialog("settings", {})}
        />
      </div>
      {/* It comes before the hundred stones, so that the keyboard reaches it first. */}
      <nav class="play-home" aria-label={t.more}>
        {next && <ContinueButton next={next} />}
        <DailyButton />
        <button type="button" class="play-tab" onClick={showNewPuzzle}>
          <Icon path={icons.dice} />
          {play.newPuzzle}
        </button>
        <button type="button" class="play-tab" onClick={showPacks}>
          <Icon path={playIcons.parcel} />
          {t.packs}
        </button>
      </nav>
      <Trail id={CAMPAIGN} pack={pack} next={next?.index ?? 0} />
    </div>
  );
}
