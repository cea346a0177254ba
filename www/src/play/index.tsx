// Play: the game on the whole screen, or the map.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";

import { recogniseDaily } from "./daily/recognise";
import { followDate } from "./daily/today";
import { allowSoundAfterGesture } from "./feedback/sound";
import { current } from "./game/current";
import { isMaking } from "./generate/making";
import { followVisits, goToMap, screen } from "./navigation";
import "./play.css";
import { Backdrop } from "./scenery/Backdrop";
import { sceneAt } from "./scenery/scenes";
import { GameScreen } from "./screen/GameScreen";
import { t } from "./strings";

function Waiting({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="play-waiting">
      <Backdrop scene={sceneAt(0)} />
      <div class="play-message">
        {children ?? <p role="status">{isMaking.value ? t.making : t.loading}</p>}
        {isMaking.value && <Button onClick={goToMap}>{t.cancel}</Button>}
      </div>
    </div>
  );
}

/** The map is loaded only when it is wanted, since a first visit goes straight to a level. */
const MapScreen = lazy(() => import("./map/MapScreen"), Waiting);

export default function Play(): JSX.Element {
  useLayoutEffect(followVisits, []);
  useLayoutEffect(followDate, []);
  useLayoutEffect(recogniseDaily, []);
  useLayoutEffect(allowSoundAfterGesture, []);
  const game = current.value;
  return (
    <main class="play">
      {game && <GameScreen game={game} />}
      {screen.value === "map" && <MapScreen />}
      {screen.value === "waiting" && <Waiting />}
      <Banners />
      {modals.value.length === 0 && <Toasts />}
    </main>
  );
}
