import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { validity } from "../../model/draft";
import type { History } from "../../model/history";
import { Button, IconButton } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { LevelMoves } from "../../ui/LevelMoves";
import { errorText } from "../../ui/text/errors";
import { type Brush, Brushes } from "./Brushes";
import { Corrector } from "./Corrector";
import { GameSelect } from "./GameSelect";
import type { Image } from "./image";
import { Step } from "./Step";
import { redo, show, undo } from "./session";
import { t } from "./strings";
import { moved, outcomeOf, type Version, withPaint, withSize, withWallsMoved } from "./version";
import { draftOfCells } from "./weigh";

interface Props {
  image: Image;
  history: History<Version>;
  /** The ways to other steps. */
  children: ComponentChildren;
  onUse(): void;
}

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

/** The step in which the user compares what was read with the picture, and corrects it. */
export function Check({ image, history, children, onUse }: Props): JSX.Element {
  const [brush, setBrush] = useState<Brush>("next");
  useEffect(() => {
    document.addEventListener("keydown", undoByKey);
    return () => document.removeEventListener("keydown", undoByKey);
  }, []);
  const version = history.present;
  const { cells, lattice, rowsInView, found, doubts, doubtful } = outcomeOf(version);
  const { fault } = validity(draftOfCells(cells));
  // A fault that a correction has just made is the most pressing news.
  const doubt = fault && version.painted.length > 0 ? "unsettled" : doubts[0];
  const question = doubt === "unsettled" ? fault && errorText(fault) : doubt && t.doubts[doubt];
  const shift = (by: number) => (): void => show(withWallsMoved(version, by));

  const picture = (
    <Corrector
      image={image}
      lattice={moved(lattice, 0, { width: lattice.width, rows: rowsInView })}
      cells={cells}
      found={found}
      brush={brush}
      doubtful={doubtful}
      faults={fault?.cells ?? []}
      onPaint={(cell, colour) => show(withPaint(version, cell, colour))}
    />
  );
  return (
    <Step picture={picture} prompt={question ?? t.check} tone={doubt && "warn"}>
      <Brushes cells={cells} found={found} brush={brush} onChange={setBrush} />
      <div class="row shot-tools">
        <GameSelect size={lattice} onChange={(size) => show(withSize(version, size))} />
        <IconButton icon={icons.left} label={t.wallsLeft} onClick={shift(-1)} />
        <IconButton icon={icons.right} label={t.wallsRight} onClick={shift(1)} />
        <IconButton icon={icons.undo} label={t.undo} aria-disabled={!history.past} onClick={undo} />
        <IconButton
          icon={icons.redo}
          label={t.redo}
          aria-disabled={!history.future}
          onClick={redo}
        />
      </div>
      <LevelMoves value={version.moves} onChange={(moves) => show({ ...version, moves })} />
      <div class="row shot-actions">
        {children}
        <Button kind="primary" onClick={onUse}>
          {t.use}
        </Button>
      </div>
    </Step>
  );
}
