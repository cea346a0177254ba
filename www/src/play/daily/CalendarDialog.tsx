import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../model/draft";
import { Button, Icon, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { gameName } from "../../ui/text/game";
import { language } from "../../ui/text/language";
import { showDailyResult } from "../dialogs";
import { dailyResult } from "../game/progress";
import { Badge, playIcons, resultName } from "../icons";
import { goToDaily } from "../navigation";
import { t as play } from "../strings";
import "./daily.css";
import { monthStart, spokenDate, weeksOf } from "./dates";
import { t } from "./strings";
import { streak, today } from "./today";

function Day({ date, game }: { date: string; game: Game }): JSX.Element {
  const result = dailyResult(date, game);
  const isToday = date === today();
  const name = [spokenDate(date, language.value), isToday && t.today, resultName(result)];
  return (
    <button
      type="button"
      class={result ? "play-day cleared" : "play-day"}
      aria-label={name.filter(Boolean).join(", ")}
      aria-current={isToday ? "date" : undefined}
      disabled={date > today()}
      onClick={() => goToDaily(date, game)}
    >
      {Number(date.slice(-2))}
      <Badge result={result} />
    </button>
  );
}

function Month({ game }: { game: Game }): JSX.Element {
  const [month, setMonth] = useState(monthStart(today()));
  const weeks = weeksOf(month);
  const isLatest = month >= monthStart(today());
  const name = spokenDate(month, language.value, { month: "long", year: "numeric" });
  return (
    <div>
      <div class="play-pager">
        <IconButton
          icon={icons.back}
          label={t.earlier}
          onClick={() => setMonth(monthStart(month, -1))}
        />
        <p role="status">{name}</p>
        <IconButton
          icon={icons.forward}
          label={t.later}
          aria-disabled={isLatest}
          onClick={() => isLatest || setMonth(monthStart(month, 1))}
        />
      </div>
      <div class="play-month">
        {weeks[0]?.map((date) => (
          <span key={`name ${date}`} aria-hidden="true">
            {spokenDate(date, language.value, { weekday: "narrow" })}
          </span>
        ))}
        {weeks
          .flat()
          .map((date) =>
            monthStart(date) === month ? <Day key={date} {...{ date, game }} /> : <i key={date} />,
          )}
      </div>
    </div>
  );
}

export default function CalendarDialog({
  game: first,
  onClose,
}: DialogProps & { game: Game }): JSX.Element {
  const [game, setGame] = useState(first);
  const days = streak(game);
  const isDone = dailyResult(today(), game) !== undefined;
  return (
    <Dialog title={play.daily} onClose={onClose}>
      <div class="play-today">
        <p class={days > 0 ? "play-streak alight" : "play-streak"}>
          <Icon path={playIcons.flame} />
          <b>{days}</b> <span>{t.streak(days)}</span>
        </p>
        {isDone ? (
          <Button kind="primary" icon={icons.share} onClick={() => showDailyResult(today(), game)}>
            {play.shareResult}
          </Button>
        ) : (
          <Button kind="primary" icon={icons.play} onClick={() => goToDaily(today(), game)}>
            {t.playToday}
          </Button>
        )}
      </div>
      <Choice
        bare
        label={t.game}
        options={GAMES.map((value) => ({ value, label: gameName(value) }))}
        value={game}
        onChange={setGame}
      />
      <Month game={game} />
    </Dialog>
  );
}
