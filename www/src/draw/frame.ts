import { CELL, type Layout } from "./layout";
import { roundRect, type Surface } from "./surface";
import type { Theme } from "./theme";

const SOCKET = roundRect(-44, -44, 88, 88, 15);
/** Half a cell's width of the stepped fret along the lintel. */
const FRET = "h9v-16h26v10h-11v6h26";

/** Draws the stone frame and the empty cells inside it. */
export function drawFrame(
  surface: Surface,
  layout: Layout,
  theme: Theme,
  coordinates: boolean,
): void {
  const { size, width, height, left, top } = layout;
  const [across, down] = [size.width * CELL, size.rows * CELL];
  surface.path(roundRect(0, 0, width, height, 26), { fill: theme.stoneDark });
  surface.path(roundRect(0, 0, width, height - 10, 26), { fill: theme.stoneLight });
  surface.path(roundRect(0, 4, width, height - 14, 26), { fill: theme.stone });

  const fret = `M${left} 29${FRET.repeat(2 * size.width)}`;
  surface.group({ y: 2 }, () => surface.path(fret, { stroke: theme.stoneLight, width: 3.5 }));
  surface.path(fret, { stroke: theme.stoneDark, width: 3.5 });

  const well = (drop: number, grow: number, fill: string): void =>
    surface.path(roundRect(left - 5, top - 6 + drop, across + 10, down + 10 + grow, 20), { fill });
  well(0, 3, theme.stoneLight);
  well(0, 0, theme.wellShadow);
  well(5, -5, theme.well);

  for (let x = 0; x < size.width; x++) {
    for (let y = 0; y < size.rows; y++) {
      surface.group(layout.centre({ x, y }), () => surface.path(SOCKET, { fill: theme.socket }));
    }
  }
  if (coordinates) drawCoordinates(surface, layout, theme);
}

function drawCoordinates(surface: Surface, layout: Layout, theme: Theme): void {
  const font = { size: 28, fill: theme.label };
  for (let x = 0; x < layout.size.width; x++) {
    surface.text(String(x), layout.centre({ x, y: 0 }).x, layout.height - 30, font);
  }
  for (let y = 0; y < layout.size.rows; y++) {
    surface.text(String(y), 21, layout.centre({ x: 0, y }).y, font);
  }
}
