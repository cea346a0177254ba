// All that a game can do without: the coach's deeper tools, sharing and settings.

import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { MoveLabel } from "../../ui/board/MoveLabel";
import { Dialog } from "../../ui/Dialog";
import { showDialog } from "../../ui/dialog-registry";
import type { DialogProps } from "../../ui/dialogs";
import { Switch } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { t as ui } from "../../ui/strings";
import { defineStrings } from "../../ui/text/language";
import { countWays, dropAdvice } from "../coach/advice";
import { distinctMoves, findings, isAnalysisOn, setAnalysis, winners } from "../coach/analysis";
import { t as coach } from "../coach/strings";
import { outlookText } from "../coach/words";
import { showCalendar, showNewPuzzle, showPackMap } from "../dialogs";
import { isSoundOn, setSound } from "../feedback/sound";
import { current, outcome, position } from "../game/current";
import type { Playthrough } from "../game/playthrough";
import { playIcons } from "../icons";
import { CAMPAIGN } from "../levels/campaign";
import { levelOf } from "../levels/order";
import { t as play } from "../strings";
import { askForMistake, mover, openInSolve, shareGame } from "./actions";

const t = defineStrings(
  {
    coach: "Coach",
    costsStar: "A level cleared with the coach’s help earns a tick, and no star.",
    count: "Count the shortest ways",
    analysis: "Analysis: mark every move",
    winners: "Winning moves",
    inSolve: "Open in Solve",
    packLevels: "This pack’s levels",
    sound: "Sound and vibration",
  },
  {
    coach: "教练",
    costsStar: "借助教练通过的关卡只得对勾，不得星星。",
    count: "数一数最短解",
    analysis: "分析：标出每种走法",
    winners: "能赢的走法",
    inSolve: "在“求解”中打开",
    packLevels: "本包的关卡",
    sound: "声音和振动",
  },
);

/** A board without a limit may be won after any move; the list keeps to the quickest. */
const MOST_LISTED = 6;

/** Makes a handler that closes the menu and then acts. */
type Closing = (action: () => unknown) => () => void;

function Winners({ closing }: { closing: Closing }): JSX.Element | null {
  const found = findings.value?.found;
  const winning = found ? winners(distinctMoves(found)).slice(0, MOST_LISTED) : [];
  if (winning.length === 0) return null;
  return (
    <ul class="row play-plain" aria-label={t.winners}>
      {winning.map((outlook) => {
        const { move } = outlook;
        return (
          <li key={`${move.x} ${move.y} ${move.dir}`}>
            <Button onClick={closing(() => mover.play(move))}>
              <MoveLabel move={move} colour={position.value?.columns[move.x]?.[move.y] ?? 0} />
              {outlookText(outlook)}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

/** The way to more puzzles of this one's kind. */
function MoreLikeIt({
  game,
  closing,
}: {
  game: Playthrough;
  closing: Closing;
}): JSX.Element | null {
  const { source } = game;
  const pack = levelOf(game)?.id;
  const button = (icon: string, label: string, action: () => void): JSX.Element => (
    <Button icon={icon} class="play-wide" onClick={closing(action)}>
      {label}
    </Button>
  );
  if (source.kind === "daily") {
    return button(playIcons.calendar, play.calendar, () => showCalendar(source.game));
  }
  if (source.kind === "generated") return button(icons.dice, play.newPuzzle, showNewPuzzle);
  if (!pack || pack === CAMPAIGN) return null;
  return button(playIcons.parcel, t.packLevels, () => showPackMap(pack));
}

export default function MenuDialog({ onClose }: DialogProps): JSX.Element | null {
  const game = current.value;
  if (!game) return null;
  const closing: Closing = (action) => () => {
    onClose();
    action();
  };

  function analyse(on: boolean): void {
    dropAdvice();
    setAnalysis(on);
    if (on) onClose();
  }

  return (
    <Dialog title={play.menu} onClose={onClose}>
      <div class="play-buttons">
        <Button icon={icons.share} onClick={closing(() => shareGame(game))}>
          {play.share}
        </Button>
        <Button icon={icons.spark} onClick={closing(() => openInSolve(game))}>
          {t.inSolve}
        </Button>
        <MoreLikeIt game={game} closing={closing} />
      </div>
      <section class="stack play-section">
        <h3>{t.coach}</h3>
        <div class="play-buttons">
          <Button disabled={outcome.value === "won"} onClick={closing(askForMistake)}>
            {coach.review}
          </Button>
          <Button onClick={closing(countWays)}>{t.count}</Button>
        </div>
        <Switch label={t.analysis} checked={isAnalysisOn.value} onChange={analyse} />
        <Winners closing={closing} />
        {levelOf(game) && <p class="hint">{t.costsStar}</p>}
      </section>
      <section class="stack play-section">
        <Switch label={t.sound} checked={isSoundOn()} onChange={setSound} />
        <div class="play-buttons">
          <Button icon={icons.settings} onClick={closing(() => showDialog("settings", {}))}>
            {ui.settings}
          </Button>
          <Button icon={icons.help} onClick={closing(() => showDialog("help", { page: "rules" }))}>
            {ui.help}
          </Button>
        </div>
      </section>
    </Dialog>
  );
}
