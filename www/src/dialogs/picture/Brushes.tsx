import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { COLOURS } from "../../draw/tile";
import { countBlocks } from "../../model/draft";
import type { Cells } from "../../model/timeline";
import { Icon } from "../../ui/Button";
import { TileIcon } from "../../ui/board/TileIcon";
import { icons } from "../../ui/icons";
import { cellName } from "../../ui/text/game";
import { t } from "./strings";
import { coloursIn } from "./weigh";

/** What a tap does: paint a colour (0 empties), or step through all that are on offer. */
export type Brush = number | "next";

/** The colours that are on the board, then one that is not, for a kind that was missed. */
export function offered(found: readonly number[]): number[] {
  const all = Array.from({ length: COLOURS }, (_, index) => index + 1);
  return [...found, ...all.filter((colour) => !found.includes(colour)).slice(0, 1)];
}

interface Props {
  cells: Cells;
  found: readonly number[];
  brush: Brush;
  onChange(brush: Brush): void;
}

/** The choice of what a tap puts in a cell, with the number of blocks of each colour. */
export function Brushes({ cells, found, brush, onChange }: Props): JSX.Element {
  const colours = offered([...new Set([...found, ...coloursIn(cells)])]);
  const name = useId();
  const swatch = (value: Brush, label: string, content: JSX.Element): JSX.Element => (
    <label key={value} title={label}>
      <input
        type="radio"
        class="cover"
        name={name}
        aria-label={label}
        checked={value === brush}
        onChange={() => onChange(value)}
      />
      <span aria-hidden="true">{content}</span>
    </label>
  );
  return (
    <fieldset class="shot-brushes">
      <legend class="sr-only">{t.brush}</legend>
      {swatch("next", t.nextColour, <Icon path={icons.restart} />)}
      {swatch(0, t.erase, <Icon path={icons.eraser} />)}
      {colours.map((colour) => {
        const count = countBlocks(cells, colour);
        const content = (
          <>
            <TileIcon colour={colour} />
            <b class={count > 0 && count < 3 ? "few" : undefined}>{count}</b>
          </>
        );
        return swatch(colour, t.swatch(cellName(colour), count), content);
      })}
    </fieldset>
  );
}
