import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goToSolve } from "../state/navigation";
import { Button, IconButton } from "../ui/Button";
import { BoardView } from "../ui/board/BoardView";
import { icons } from "../ui/icons";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";
import { useShortcuts } from "../ui/shortcuts";
import { showLevels } from "./actions";
import { keepAdviceFresh } from "./coach/advice";
import { keepAnalysing } from "./coach/analysis";
import { Coach } from "./coach/Coach";
import { control } from "./control";
import { Dock } from "./Dock";
import { attempt } from "./game/table";
import { greetWins, winShown } from "./game/win";
import { Message } from "./Message";
import { More } from "./More";
import "./play.css";
import { awaited, followPage } from "./route";
import { t } from "./strings";
import { subtitleOf, titleOf } from "./titles";
import { WinLinks } from "./WinLinks";

export default function PlayPanel(): JSX.Element {
  const now = attempt.value;
  useShortcuts(control);
  useLayoutEffect(() => {
    const stops = [followPage(), keepAdviceFresh(), keepAnalysing(), greetWins()];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  if (!now && awaited.value) return <p class="muted">{t.loading}</p>;
  return (
    <main class="page stack play">
      <Banners />
      {modals.value.length === 0 && <Toasts />}
      {now && (
        <div style={{ height: "60svh" }}>
          <BoardView control={control} />
        </div>
      )}
      <Dock />
      <div class="play-head">
        <div aria-live="polite">
          <h2>{now ? titleOf(now) : t.nothing}</h2>
          <p class="muted">{now && subtitleOf(now)}</p>
        </div>
        <Button icon={icons.boards} class="small" onClick={showLevels}>
          {t.levels}
        </Button>
        <IconButton icon={icons.close} label={t.toEdit} onClick={goToSolve} />
      </div>
      <Message />
      {now && winShown.value && <WinLinks won={now} />}
      {now && <Coach />}
      <More />
    </main>
  );
}
