import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { place } from "../state/navigation";
import { Button } from "../ui/Button";
import { Dialogs } from "../ui/dialogs";
import { Guard } from "../ui/Guard";
import { t as ui } from "../ui/strings";
import "./app.css";
import { Header } from "./Header";
import { draggingFile } from "./paste-and-drop";
import { loadPlace, placeView } from "./places";
import { t } from "./strings";

function Trouble({ text }: { text: string }): JSX.Element {
  return (
    <main class="awaited stack">
      <p role="alert">{text}</p>
      <Button onClick={() => location.reload()}>{ui.reload}</Button>
    </main>
  );
}

/** Stands in for a place that is on its way. */
function Awaited(): JSX.Element {
  const [failed, setFailed] = useState(false);
  useEffect(() => void loadPlace(place.peek()).catch(() => setFailed(true)), []);
  return failed ? <Trouble text={ui.notLoaded} /> : <main class="awaited muted">{t.loading}</main>;
}

/** Each place draws its own `main`, with its notices where they hide the least. */
export function App(): JSX.Element {
  const name = place.value;
  const View = placeView.value;
  const [broken, setBroken] = useState<string | undefined>(undefined);
  const isGame = name === "play" && View && broken !== name;
  return (
    <div class="app" data-place={name}>
      {!isGame && <Header />}
      {broken === name ? (
        <Trouble text={ui.broken} />
      ) : (
        <Guard key={name} onFailure={() => setBroken(name)}>
          {View ? <View /> : <Awaited />}
        </Guard>
      )}
      {draggingFile.value && <p class="drop-zone">{t.dropHere}</p>}
      <Dialogs />
    </div>
  );
}
