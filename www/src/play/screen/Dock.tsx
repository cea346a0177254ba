import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { modals } from "../../ui/notices";
import { advice } from "../coach/advice";
import { t as coach } from "../coach/strings";
import { showCalendar } from "../dialogs";
import { shownOutcome } from "../game/current";
import { movesLeft, type Playthrough } from "../game/playthrough";
import { playIcons } from "../icons";
import { t } from "../strings";
import { askForHint, nextStep, redo, restart, shareGame, undo } from "./actions";

interface KeyProps {
  icon: string;
  label: string;
  /** Its name for a screen reader, if the label is not enough. */
  name?: string | undefined;
  class?: string;
  /** It only dims, since disabling a button would throw the focus away. */
  idle?: boolean;
  onClick(): void;
}

function Key({ icon, label, name, class: extra = "", idle, onClick }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class={`play-key ${extra}`}
      aria-label={name}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon path={icon} />
      {label}
    </button>
  );
}

function HintKey(): JSX.Element {
  const given = advice.value;
  const step = given?.kind === "hint" ? coach.hintSteps[given.shown] : undefined;
  return (
    <Key
      icon={playIcons.bulb}
      class="hinting"
      label={step ?? coach.hint}
      name={step && coach.hintStep(step)}
      idle={given?.kind === "thinking"}
      onClick={askForHint}
    />
  );
}

function Counter({ game }: { game: Playthrough }): JSX.Element {
  const left = movesLeft(game);
  const count = left ?? game.at;
  return (
    <p class="play-count">
      <b key={count}>{count}</b> <span>{left === undefined ? t.made(count) : t.left(count)}</span>
    </p>
  );
}

/** The row under the board. When the game ends, one large button takes the middle of it. */
export function Dock({ game }: { game: Playthrough }): JSX.Element {
  const ending = shownOutcome.value;
  const main = useRef<HTMLButtonElement>(null);
  const next = ending === "won" ? nextStep(game) : undefined;
  const { source } = game;
  const atStart = game.at === 0;
  // Enter then goes on. After a loss the focus stays on the board, where Undo leads back to.
  useLayoutEffect(() => {
    if (ending === "won" && modals.peek().length === 0)
      main.current?.focus({ preventScroll: true });
  }, [ending]);

  return (
    <fieldset class="play-dock" aria-label={t.controls}>
      {next ? (
        <>
          <Key key="again" icon={icons.restart} label={t.restart} onClick={restart} />
          <button key="next" ref={main} type="button" class="play-big" onClick={next.run}>
            {next.label}
            <Icon path={icons.forward} />
          </button>
          {source.kind === "daily" ? (
            <Key
              icon={playIcons.calendar}
              label={t.calendar}
              onClick={() => showCalendar(source.game)}
            />
          ) : (
            <Key icon={icons.share} label={t.share} onClick={() => shareGame(game)} />
          )}
        </>
      ) : (
        <Key key="undo" icon={icons.undo} label={t.undo} idle={atStart} onClick={undo} />
      )}
      {ending === "lost" && (
        <button type="button" class="play-big retry" onClick={restart}>
          <Icon path={icons.restart} />
          {t.retry}
        </button>
      )}
      {ending === "open" && (
        <>
          <Key
            icon={icons.redo}
            label={t.redo}
            idle={game.at === game.line.length}
            onClick={redo}
          />
          <Counter game={game} />
          <Key icon={icons.restart} label={t.restart} idle={atStart} onClick={restart} />
          <HintKey />
        </>
      )}
    </fieldset>
  );
}
