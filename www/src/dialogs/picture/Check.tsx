import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLOURS } from "../../draw/tile";
import { countBlocks, type Draft, validity } from "../../model/draft";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import { Corrector, coloursIn } from "./Corrector";
import type { Image } from "./image";
import type { Recognised } from "./job";
import { t } from "./strings";

interface Props {
  image: Image;
  /** The size and rules that the board takes. */
  blank: Draft;
  reading: Recognised;
  /** Asks for the picture to be read again, as having that many colours. */
  onColours(count: number): void;
  onBack(): void;
  onDone(draft: Draft): void;
}

/** The step in which the user compares what was read with the picture. */
export function Check({ image, blank, reading, onColours, onBack, onDone }: Props): JSX.Element {
  const [corrected, setCorrected] = useState({ of: reading, cells: reading.cells });
  const cells = corrected.of === reading ? corrected.cells : reading.cells;
  const draft = { ...blank, cells };
  const { fault } = validity(draft);
  const colours = coloursIn(cells);
  const few = colours.some((colour) => countBlocks(cells, colour) < 3);
  const doubt = colours.length === 0 ? t.nothing : fault ? errorText(fault) : few && t.few;

  return (
    <>
      <Corrector
        image={image}
        reading={reading}
        cells={cells}
        faults={fault?.cells ?? []}
        onChange={(changed) => setCorrected({ of: reading, cells: changed })}
      />
      <Stepper
        label={t.colours}
        value={colours.length}
        min={1}
        max={COLOURS}
        onChange={onColours}
      />
      <div class="shot-actions stack">
        <p class={doubt ? "note warn" : "sr-only"} role="status">
          {doubt || t.found(countBlocks(cells), colours.length)}
        </p>
        <div class="row">
          <Button icon={icons.back} onClick={onBack}>
            {t.back}
          </Button>
          <Button kind="primary" icon={icons.check} onClick={() => onDone(draft)}>
            {t.use}
          </Button>
        </div>
      </div>
    </>
  );
}
