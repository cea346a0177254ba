import type { Cell } from "mayan-puzzle";
import type { JSX } from "preact";
import { CELL, type Layout } from "../../draw/layout";
import { drawMark } from "../../draw/marks";
import { circle, roundRect, type Surface } from "../../draw/surface";
import { COLOURS, drawTile } from "../../draw/tile";
import { colourAt } from "../../model/edits";
import { type Cells, sameCell, stillTimeline } from "../../model/timeline";
import { createPlayback } from "../../state/playback";
import type { BoardControl } from "../../ui/board/control";
import { Grid } from "../../ui/board/Grid";
import { Picture } from "../../ui/board/Picture";
import { announce } from "../../ui/notices";
import { cellName } from "../../ui/text/game";
import { type Brush, offered } from "./Brushes";
import { Crop } from "./Crop";
import type { Image } from "./image";
import type { Lattice } from "./recognise/types";
import { t } from "./strings";

interface Props {
  image: Image;
  /** The rows in view. */
  lattice: Lattice;
  cells: Cells;
  /** The colours as read. Taps step through these, so that their order does not shift under the finger. */
  found: readonly number[];
  brush: Brush;
  doubtful: readonly Cell[];
  /** The cells that make the board invalid. */
  faults: readonly Cell[];
  onPaint(cell: Cell, colour: number): void;
}

/** What was read in a cell lies in its corner, so that the picture shows beside it. */
const BADGE = { offset: 23, scale: 0.46 };
const BADGE_RIM = roundRect(-54, -54, 108, 108, 23);

const QUESTION = { offset: -27, disc: circle(0, 0, 17) };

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
export function Corrector(props: Props): JSX.Element {
  const { image, lattice, cells, found, brush, doubtful, faults, onPaint } = props;
  const cycle = [...offered(found), 0];
  const layout = bareLayout(lattice);
  const shown = cells.map((column) => column.slice(0, lattice.rows));

  function correct(cell: Cell, colour: number): void {
    onPaint(cell, colour);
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
    describe(cell) {
      if (faults.some((at) => sameCell(at, cell))) return t.fault;
      return doubtful.some((at) => sameCell(at, cell)) ? t.doubtful : undefined;
    },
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
    for (const cell of doubtful) {
      drawMark(surface, layout, { ...cell, kind: "hint" });
      const { x, y } = layout.centre(cell);
      surface.group({ x: x + QUESTION.offset, y: y + QUESTION.offset }, () => {
        surface.path(QUESTION.disc, { fill: "#ffd84d", stroke: "#1b1712", width: 3 });
        surface.text("?", 0, 1, { size: 26, fill: "#1b1712" });
      });
    }
    for (const cell of faults) drawMark(surface, layout, { ...cell, kind: "fault" });
  }

  return (
    <div class="shot-board" style={{ "--columns": lattice.width, "--rows": lattice.rows }}>
      <Crop image={image} frame={lattice} />
      <div class="shot-layer shot-lines" />
      <Picture class="shot-layer" width={layout.width} height={layout.height} draw={draw} />
      <Grid control={control} layout={layout} label={t.grid} />
    </div>
  );
}
