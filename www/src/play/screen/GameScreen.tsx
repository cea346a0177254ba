import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { disposeAll } from "../../board/dom";
import { boardLayout } from "../../draw/layout";
import { phaseAt } from "../../model/timeline";
import { reducedMotion } from "../../state/settings";
import { BoardView } from "../../ui/board/BoardView";
import { useShortcuts } from "../../ui/shortcuts";
import { language } from "../../ui/text/language";
import { RoundButton } from "../buttons";
import { keepAdviceFresh } from "../coach/advice";
import { keepAnalysing } from "../coach/analysis";
import { showMenu } from "../dialogs";
import { chapterEnd, followEndings } from "../feedback/win";
import { gameKey, playback, shownOutcome } from "../game/current";
import type { Playthrough } from "../game/playthrough";
import { playIcons } from "../icons";
import { goToMap } from "../navigation";
import { Backdrop, sceneColours } from "../scenery/Backdrop";
import { t } from "../strings";
import { tipFor } from "../teach/ideas";
import { sceneOf, subtitleOf, titleOf } from "../titles";
import { followPosition } from "./actions";
import { control, framing, keepHandMoving } from "./board";
import { ChapterCeremony, Medal } from "./Celebration";
import { Dock } from "./Dock";
import "./game.css";
import { Message } from "./Message";

/** Shakes an element at each clear of a cascade, harder every round. */
function shakeOnCascades(element: HTMLElement): () => void {
  let shaken: unknown;
  return playback.time.subscribe((time) => {
    const phase = phaseAt(playback.timeline.peek(), time);
    if (phase === shaken || phase?.event.type !== "clear" || phase.round < 2) return;
    shaken = phase;
    const pixels = Math.min(7, phase.round);
    const translate = [0, -1, 0.8, -0.5, 0].map((share) => `${share * pixels}px`);
    if (!reducedMotion.peek()) element.animate({ translate }, { duration: 220, delay: 150 });
  });
}

function Shrine({ game }: { game: Playthrough }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { crop = playback.timeline.value.size, margins } = framing.value;
  const { width, height, top } = boardLayout(crop, false, margins);
  const middle = (top + crop.rows * 50) / height;
  useLayoutEffect(() => (ref.current ? shakeOnCascades(ref.current) : undefined), []);
  useLayoutEffect(() => {
    const arrival = { opacity: [0, 1], translate: ["0 18px", "0 0"] };
    if (!reducedMotion.peek()) ref.current?.querySelector("canvas")?.animate(arrival, 260);
  }, [gameKey.value]);
  return (
    <div
      ref={ref}
      class="play-shrine"
      style={{ "--across": width, "--down": height, "--middle": `${100 * middle}%` }}
    >
      <BoardView control={control} />
      {shownOutcome.value === "won" && !chapterEnd.value && <Medal unaided={!game.aided} />}
    </div>
  );
}

export function GameScreen({ game }: { game: Playthrough }): JSX.Element {
  useShortcuts(control);
  useLayoutEffect(() => {
    const follow = [keepAdviceFresh, keepAnalysing, followPosition, followEndings, keepHandMoving];
    return disposeAll(...follow.map((start) => start()));
  }, []);
  const scene = sceneOf(game);
  // It is chosen once a puzzle, so that the board does not change its size when the game is won.
  const tip = useMemo(() => tipFor(game), [gameKey.value, language.value]);

  return (
    <div class="play-game" data-outcome={shownOutcome.value} style={sceneColours(scene)}>
      <div class="play-scene">
        <Backdrop scene={scene} />
      </div>
      <div class="play-bar">
        <RoundButton icon={playIcons.map} label={t.levels} onClick={goToMap} />
        <div class="play-title" aria-live="polite">
          <h1>{titleOf(game)}</h1>
          <p>{subtitleOf(game)}</p>
        </div>
        <RoundButton icon={playIcons.menu} label={t.menu} onClick={showMenu} />
      </div>
      <Message game={game} tip={tip} />
      <div class="play-stage">
        <Shrine game={game} />
        {chapterEnd.value && <ChapterCeremony last={chapterEnd.value} />}
      </div>
      <Dock game={game} />
    </div>
  );
}
