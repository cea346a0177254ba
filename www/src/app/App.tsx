import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { place } from "../state/navigation";

import { Dialogs } from "../ui/dialogs";
import { Guard, Trouble } from "../ui/Guard";
import { t as ui } from "../ui/strings";
import "./app.css";
import { Header } from "./Header";
import { draggingFile } from "./paste-and-drop";
import { Awaited, PLACE_VIEWS } from "./places";
import { t } from "./strings";

/** Each place draws its own `main`, with its notices where they hide the least. */
export function App(): JSX.Element {
  const name = place.value;
  const View = PLACE_VIEWS[name];
  const [broken, setBroken] = useState<string | undefined>(undefined);
  const isGame = name === "play" && View.isLoaded.value && broken !== name;
  return (
    <div class="app" data-place={name}>
      {!isGame && <Header />}
      {broken === name ? (
        <Awaited>
          <Trouble text={ui.broken} />
        </Awaited>
      ) : (
        <Guard key={name} onFailure={() => setBroken(name)}>
          <View />
        </Guard>
      )}
      {draggingFile.value && <p class="drop-zone">{t.dropHere}</p>}
      <Dialogs />
    </div>
  );
}
