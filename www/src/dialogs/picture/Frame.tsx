import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../model/timeline";
import { Button, IconButton } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { centred, cornersOf, frameOf, isLargeEnough, within } from "./corners";
import { Framer } from "./Framer";
import { GameSelect } from "./GameSelect";
import type { Image } from "./image";
import { recall, remember } from "./last-frame";
import { type Lattice, MOVE_THE_BOX } from "./recognise/types";
import { Step } from "./Step";
import { t } from "./strings";

interface Props {
  image: Image;
  /** The board that was found, if one was. */
  start: Lattice | undefined;
  children: ComponentChildren;
  onRead(framed: Lattice): void;
}

const ZOOM = { step: 1.6, most: 8 };

/** The step in which the user shows where the board is. */
export function Frame({ image, start, children, onRead }: Props): JSX.Element {
  const first = start ?? recall(image.canvas);
  const [corners, setCorners] = useState(() =>
    first ? cornersOf(within(image.canvas, first)) : centred(image.canvas),
  );
  const [size, setSize] = useState<Size>(first ?? MOVE_THE_BOX);
  const [steps, setSteps] = useState(0);
  const zoom = ZOOM.step ** steps;
  const frame = frameOf(corners);
  const isSmall = !isLargeEnough(frame, size);
  const canZoom = zoom * ZOOM.step <= ZOOM.most;
  const invitation = start ? t.frame : `${t.notFound}${t.frame}`;

  function read(): void {
    if (isSmall) return;
    const framed = { ...frame, width: size.width, rows: size.rows };
    remember(image.canvas, framed);
    onRead(framed);
  }

  return (
    <Step
      tall
      picture={<Framer image={image} zoom={zoom} corners={corners} onChange={setCorners} />}
      prompt={isSmall ? t.small : invitation}
      tone={isSmall || !start ? "warn" : undefined}
    >
      <div class="row shot-tools">
        <GameSelect size={size} onChange={setSize} />
        <IconButton
          icon={icons.minus}
          label={t.zoomOut}
          aria-disabled={steps === 0}
          onClick={() => setSteps(Math.max(steps - 1, 0))}
        />
        <IconButton
          icon={icons.plus}
          label={t.zoomIn}
          aria-disabled={!canZoom}
          onClick={() => canZoom && setSteps(steps + 1)}
        />
      </div>
      <div class="row shot-actions">
        {children}
        <Button kind="primary" aria-disabled={isSmall} onClick={read}>
          {t.read}
        </Button>
      </div>
    </Step>
  );
}
