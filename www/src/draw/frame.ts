import { CELL, type Layout } from "./layout";
import { circle, roundRect, type Surface } from "./surface";
import type { Theme } from "./theme";

const SOCKET = roundRect(-44, -44, 88, 88, 15);
const SOCKET_FLOOR = roundRect(-44, -41, 88, 85, 15);
/** Half a cell's width of the stepped fret along the lintel. */
const FRET = "h9v-16h26v10h-11v6h26";
/** The joints between the stones of the jambs are this many cells apart. */
const COURSE = 2;

/** Draws all that lies behind the blocks. */
export type FramePainter = (surface: Surface, layout: Layout, theme: Theme) => void;

/** The usual frame: stone around the empty cells. */
export function drawFrame(surface: Surface, layout: Layout, theme: Theme): void {
  drawMasonry(surface, layout, theme);
  drawWell(surface, layout, theme);
}

function drawMasonry(surface: Surface, layout: Layout, theme: Theme): void {
  const { size, width, height, left, top } = layout;
  surface.path(roundRect(0, 0, width, height, 26), { fill: theme.stoneDark });
  surface.path(roundRect(0, 0, width, height - 8, 26), { fill: theme.stoneLight });
  surface.path(roundRect(0, 4, width, height - 12, 26), { fill: theme.stone });

  const carve = (d: string, thickness: number): void => {
    surface.group({ y: 2 }, () => surface.path(d, { stroke: theme.stoneLight, width: thickness }));
    surface.path(d, { stroke: theme.stoneDark, width: thickness });
  };
  carve(`M${left} 29${FRET.repeat(2 * size.width)}`, 3.5);
  for (let row = 1; row < size.rows; row += COURSE) {
    carve(`M1.5 ${top + row * CELL}h${width - 3}`, 2.5);
  }
}

/** The columns that are shown. */
function columnsOf({ firstColumn = 0, size }: Layout): number[] {
  return Array.from({ length: size.width }, (_, index) => firstColumn + index);
}

/** The hollow in which the blocks stand, with its empty cells. */
function drawWell(surface: Surface, layout: Layout, theme: Theme): void {
  const { size, left, top } = layout;
  const [across, down] = [size.width * CELL, size.rows * CELL];
  const well = (drop: number, grow: number, fill: string): void =>
    surface.path(roundRect(left - 5, top - 6 + drop, across + 10, down + 10 + grow, 20), { fill });
  well(0, 2, theme.stoneLight);
  well(0, 0, theme.wellShadow);
  well(5, -5, theme.well);

  for (const x of columnsOf(layout)) {
    for (let y = 0; y < size.rows; y++) {
      surface.group(layout.centre({ x, y }), () => {
        surface.path(SOCKET, { fill: theme.socketShadow });
        surface.path(SOCKET_FLOOR, { fill: theme.socket });
      });
    }
  }
}

/** A number as the Maya wrote it, on one line: a shell for nought, a bar for five, dots for ones. */
function numeral(value: number): string {
  if (value === 0) return "M-14 0Q0-12 14 0Q0 12-14 0z";
  const [bar, dots] = [value >= 5 ? 30 : 0, value % 5];
  const start = -(bar + dots * 13) / 2;
  const ones = Array.from({ length: dots }, (_, dot) =>
    circle(start + bar + 6.5 + dot * 13, 0, 4.5),
  );
  return (bar ? roundRect(start, -4, bar - 2, 8, 4) : "") + ones.join("");
}

/** Each column's number, inlaid in jade in the sill. */
export function drawNumerals(surface: Surface, layout: Layout, theme: Theme): void {
  for (const x of columnsOf(layout)) {
    surface.group({ x: layout.centre({ x, y: 0 }).x, y: layout.height - 19 }, () =>
      surface.path(numeral(x), { fill: theme.inlay, stroke: theme.stoneDark, width: 1.5 }),
    );
  }
}

export function drawCoordinates(surface: Surface, layout: Layout, theme: Theme): void {
  const font = { size: 28, fill: theme.label };
  for (const x of columnsOf(layout)) {
    surface.text(
      String(x),
      layout.centre({ x, y: 0 }).x,
      layout.top + layout.size.rows * CELL + 29,
      font,
    );
  }
  for (let y = 0; y < layout.size.rows; y++) {
    surface.text(String(y), layout.left - 25, layout.centre({ x: 0, y }).y, font);
  }
}
