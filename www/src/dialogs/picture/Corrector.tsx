import type { Cell } from "mayan-puzzle";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { CELL, type Layout } from "../../draw/layout";
import { drawMark } from "../../draw/marks";
import { roundRect, type Surface } from "../../draw/surface";
import { COLOURS, drawTile } from "../../draw/tile";
import { countBlocks } from "../../model/draft";
import { colourAt, paint, topOf } from "../../model/edits";
import { type Cells, sameCell, stillTimeline } from "../../model/timeline";
import { createPlayback } from "../../state/playback";
import { Icon } from "../../ui/Button";
import type { BoardControl } from "../../ui/board/control";
import { Grid } from "../../ui/board/Grid";
import { Picture } from "../../ui/board/Picture";
import { TileIcon } from "../../ui/board/TileIcon";
import { icons } from "../../ui/icons";
import { announce } from "../../ui/notices";
import { cellName } from "../../ui/text/game";
import { Crop } from "./Crop";
import type { Image } from "./image";
import type { Lattice, Recognised } from "./job";
import { t } from "./strings";

interface Props {
  image: Image;
  reading: Recognised;
  /** The reading with the corrections so far. */
  cells: Cells;
  /** The cells that make the board invalid. */
  faults: readonly Cell[];
  onChange(cells: Cells): void;
}

/** What a tap does: paint a colour (0 empties), or step through all that are on offer. */
type Brush = number | "next";

/** What was read in a cell lies in its corner, so that the picture shows beside it. */
const BADGE = { offset: 23, scale: 0.46 };
const BADGE_RIM = roundRect(-54, -54, 108, 108, 23);

export function coloursIn(cells: Cells): number[] {
  return [...new Set(cells.flat())].filter((colour) => colour > 0).sort((a, b) => a - b);
}

/** The colours that are on the board, then one that is not, for a kind that was missed. */
function offered(found: readonly number[]): number[] {
  const all = Array.from({ length: COLOURS }, (_, index) => index + 1);
  return [...found, ...all.filter((colour) => !found.includes(colour)).slice(0, 1)];
}

/** The rows up to a little above the highest block, so that cells are large enough to tap. */
function inView({ lattice, cells: read }: Recognised, cells: Cells): Lattice {
  const height = (board: Cells): number => Math.max(...board.map((_, x) => topOf(board, x)));
  const wanted = height(read) > 0 ? Math.max(height(read) + 2, height(cells) + 1) : lattice.rows;
  const rows = Math.min(lattice.rows, wanted);
  const top = lattice.bottom - ((lattice.bottom - lattice.top) * rows) / lattice.rows;
  return { ...lattice, rows, top };
}

/** A board's layout without its stone frame. */
function bareLayout({ width, rows }: Lattice): Layout {
  return {
    size: { width, rows },
    width: width * CELL,
    height: rows * CELL,
    left: 0,
    top: 0,
    centre: ({ x, y }) => ({ x: (x + 0.5) * CELL, y: (rows - y - 0.5) * CELL }),
  };
}

/** The picture under the grid that was read from it. A tap on a cell corrects it. */
export function Corrector({ image, reading, cells, faults, onChange }: Props): JSX.Element {
  const [brush, setBrush] = useState<Brush>("next");
  const lattice = inView(reading, cells);
  // Taps step through the colours as read, so that their order does not shift under the finger.
  const found = coloursIn(reading.cells);
  const colours = offered([...new Set([...found, ...coloursIn(cells)])]);
  const cycle = [...offered(found), 0];
  const layout = bareLayout(lattice);
  const shown = cells.map((column) => column.slice(0, lattice.rows));

  function correct(cell: Cell, colour: number): void {
    onChange(paint(cells, cell, colour));
    announce(cellName(colour));
  }

  const control: BoardControl = {
    playback: createPlayback(stillTimeline(shown)),
    tap(cell) {
      const next = cycle[(cycle.indexOf(colourAt(cells, cell)) + 1) % cycle.length] ?? 0;
      correct(cell, brush === "next" ? next : brush);
    },
    rightClick: (cell) => correct(cell, 0),
    key({ key }, cursor) {
      if (key === "Delete" || key === "Backspace") correct(cursor, 0);
      else if (/^\d$/.test(key)) correct(cursor, Number(key) || COLOURS);
      else return false;
      return true;
    },
    describe: (cell) => (faults.some((at) => sameCell(at, cell)) ? t.fault : undefined),
  };

  function draw(surface: Surface): void {
    for (const { x, y, colour } of control.playback.timeline.peek().rests[0] ?? []) {
      const centre = layout.centre({ x, y });
      const place = { x: centre.x + BADGE.offset, y: centre.y + BADGE.offset, scale: BADGE.scale };
      surface.group(place, () => {
        surface.path(BADGE_RIM, { fill: "#ffffff", stroke: "#1b1712", width: 4 });
        drawTile(surface, colour);
      });
    }
    for (const cell of faults) drawMark(surface, layout, { ...cell, kind: "fault" });
  }

  return (
    <>
      <div class="shot-board" style={{ "--columns": lattice.width, "--rows": lattice.rows }}>
        <Crop image={image} frame={lattice} />
        <div class="shot-layer shot-lines" />
        <Picture class="shot-layer" width={layout.width} height={layout.height} draw={draw} />
        <Grid control={control} layout={layout} label={t.grid} />
      </div>
      <Brushes cells={cells} colours={colours} brush={brush} onChange={setBrush} />
    </>
  );
}

interface BrushesProps {
  cells: Cells;
  colours: readonly number[];
  brush: Brush;
  onChange(brush: Brush): void;
}

function Brushes({ cells, colours, brush, onChange }: BrushesProps): JSX.Element {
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
