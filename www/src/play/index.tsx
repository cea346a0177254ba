// Play: the game on the whole screen, or the map.

import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { reportFailure } from "../ui/Guard";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";
import { t as ui } from "../ui/strings";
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

function Waiting(): JSX.Element {
  return (
    <div class="play-waiting">
      <Backdrop scene={sceneAt(0)} />
      <div class="play-message">
        <p role="status">{isMaking.value ? t.making : t.loading}</p>
        {isMaking.value && <Button onClick={goToMap}>{t.cancel}</Button>}
      </div>
    </div>
  );
}

/** The map is loaded only when it is wanted, since a first visit goes straight to a level. */
let loadedMap: ComponentType | undefined;

function LazyMap(): JSX.Element {
  const [MapScreen, setMap] = useState(() => loadedMap);
  useEffect(() => {
    import("./map/MapScreen").then(
      (module) => {
        loadedMap = module.default;
        setMap(() => loadedMap);
      },
      () => reportFailure(ui.notLoaded),
    );
  }, []);
  return MapScreen ? <MapScreen /> : <Waiting />;
}

export default function Play(): JSX.Element {
  useLayoutEffect(followVisits, []);
  useLayoutEffect(followDate, []);
  useLayoutEffect(recogniseDaily, []);
  useLayoutEffect(allowSoundAfterGesture, []);
  const game = current.value;
  return (
    <main class="play">
      {game && <GameScreen game={game} />}
      {screen.value === "map" && <LazyMap />}
      {screen.value === "waiting" && <Waiting />}
      <Banners />
      {modals.value.length === 0 && <Toasts />}
    </main>
  );
}
