import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fault } from "../state/document";
import { replay } from "../state/replay";
import { reducedMotion } from "../state/settings";
import { tab } from "../state/view";
import { Button, IconButton } from "../ui/Button";
import { type BoardControl, faultMarks, useBoard } from "../ui/board/control";
import { icons } from "../ui/icons";
import { errorText } from "../ui/text/errors";
import { showLevels } from "./actions";
import { keepAdviceFresh } from "./coach/advice";
import { keepAnalysing } from "./coach/analysis";
import { Coach } from "./coach/Coach";
import { control } from "./control";
import { attempt } from "./game/table";
import { greetWins, winShown } from "./game/win";
import { making } from "./levels/start";
import { Message } from "./Message";
import { More } from "./More";
import "./play.css";
import { awaited, followPage } from "./route";
import { sentences, t } from "./strings";
import { subtitleOf, titleOf } from "./titles";
import { WinLinks } from "./WinLinks";

/** With nothing to play, the page's board is only shown, with its faults marked. */
const idle: BoardControl = {
  playback: replay,
  look: () => ({ marks: faultMarks() }),
};

const CHEVRONS = "M7 6l5 5 5-5M7 13l5 5 5-5";

/** Under the board, nothing else shows that the panel goes on past the first screen. */
function showRest(): void {
  const behavior = reducedMotion.peek() ? "auto" : "smooth";
  scrollTo({ top: document.documentElement.scrollHeight, behavior });
}

function Unplayable(): JSX.Element {
  return (
    <div class={fault.value ? "note bad play-message" : "note play-message"}>
      <p role="status">{fault.value ? sentences(t.invalid, errorText(fault.value)) : t.empty}</p>
      <Button class="small" onClick={() => (tab.value = "edit")}>
        {t.toEdit}
      </Button>
    </div>
  );
}

export default function PlayPanel(): JSX.Element {
  const now = attempt.value;
  useBoard(now ? control : idle);
  useLayoutEffect(() => {
    const stops = [followPage(), keepAdviceFresh(), keepAnalysing(), greetWins()];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  if (!now && awaited.value) return <p class="muted">{t.loading}</p>;
  return (
    <div class="stack play">
      <div class="play-head">
        <div aria-live="polite">
          <h2>{now ? titleOf(now) : t.nothing}</h2>
          <p class="muted">{now && subtitleOf(now)}</p>
        </div>
        <Button icon={icons.boards} class="small" onClick={showLevels}>
          {t.levels}
        </Button>
        <IconButton icon={CHEVRONS} label={t.below} class="play-below" onClick={showRest} />
      </div>
      {now || making.value ? <Message /> : <Unplayable />}
      {now && winShown.value && <WinLinks won={now} />}
      {now && <Coach />}
      <More />
    </div>
  );
}
