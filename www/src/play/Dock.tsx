import type { JSX } from "preact";
import { Button, IconButton } from "../ui/Button";
import { icons } from "../ui/icons";
import { makeMove, redoMove, restartGame, sequel, undoMove } from "./actions";
import { advice, hint } from "./coach/advice";
import { t as coach } from "./coach/strings";
import { movesLeft } from "./game/attempt";
import { attempt, outcome } from "./game/table";
import { winShown } from "./game/win";
import { t } from "./strings";

const BULB = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z";

/** One button in all its roles, so that the focus stays on it from a hint to the next level. */
function MainButton(): JSX.Element {
  const given = advice.value;
  const next = winShown.value ? sequel() : undefined;
  if (next) {
    return (
      <Button kind="primary" class="play-main" onClick={next.run}>
        {next.label}
      </Button>
    );
  }
  const shown = given?.kind === "hint" ? given.shown : undefined;
  return (
    <Button
      icon={shown ? undefined : BULB}
      class="play-main"
      aria-label={shown && (shown === "block" ? coach.hintWay : coach.hintPlay)}
      aria-disabled={outcome.value === "won" || given?.kind === "thinking"}
      onClick={() => hint(makeMove)}
    >
      {shown ? (shown === "block" ? coach.way : coach.playIt) : coach.hint}
    </Button>
  );
}

/** The row under the board. Its buttons only dim: disabling one would throw the focus away. */
export function Dock(): JSX.Element | null {
  const now = attempt.value;
  if (!now) return null;
  const left = outcome.value === "won" ? undefined : movesLeft(now);
  const atStart = now.at === 0;
  return (
    <fieldset class="play-dock" aria-label={t.controls}>
      <IconButton icon={icons.undo} label={t.undo} aria-disabled={atStart} onClick={undoMove} />
      <IconButton
        icon={icons.redo}
        label={t.redo}
        aria-disabled={now.at === now.line.length}
        onClick={redoMove}
      />
      <IconButton
        icon={icons.restart}
        label={t.restart}
        aria-disabled={atStart}
        onClick={restartGame}
      />
      <p class={left === 0 ? "play-count spent" : "play-count"}>
        <b>{left ?? now.at}</b> <span>{left === undefined ? t.made(now.at) : t.left(left)}</span>
      </p>
      <MainButton />
    </fieldset>
  );
}
