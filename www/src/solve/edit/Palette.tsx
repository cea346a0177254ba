import type { JSX } from "preact";
import { COLOURS } from "../../draw/tile";
import { countBlocks } from "../../model/draft";
import { draft } from "../../state/document";
import { changeSettings, settings } from "../../state/settings";
import { Icon } from "../../ui/Button";
import { TileIcon } from "../../ui/board/TileIcon";
import { icons } from "../../ui/icons";
import { cellName } from "../../ui/text/game";
import { t } from "./strings";
import { brush, ERASER } from "./tools";

function Swatch({ colour }: { colour: number }): JSX.Element {
  const count = colour === ERASER ? 0 : countBlocks(draft.value.cells, colour);
  const label = colour === ERASER ? t.eraser : t.swatch(cellName(colour), count);

  function choose(): void {
    brush.value = colour;
    // Moving uses no colour, so whoever picks one wants to paint.
    if (settings.peek().tool === "move") changeSettings({ tool: "paint" });
  }

  return (
    <label class="swatch" title={label}>
      <input
        type="radio"
        class="cover"
        name="palette"
        aria-label={label}
        checked={brush.value === colour}
        onClick={choose}
      />
      <span class="swatch-face">
        {colour === ERASER ? <Icon path={icons.eraser} /> : <TileIcon colour={colour} />}
      </span>
      {count > 0 && (
        <span class={count < 3 ? "swatch-count few" : "swatch-count"} aria-hidden="true">
          {count < 3 ? `${count}!` : count}
        </span>
      )}
    </label>
  );
}

/** The colours and the eraser, with a count on each colour in use. */
export function Palette(): JSX.Element {
  const colours = Array.from({ length: COLOURS }, (_, index) => index + 1);
  return (
    <div class="palette" role="radiogroup" aria-label={t.palette}>
      {[...colours, ERASER].map((colour) => (
        <Swatch key={colour} colour={colour} />
      ))}
    </div>
  );
}
