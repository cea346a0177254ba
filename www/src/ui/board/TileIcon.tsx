import { createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { FONT, type Surface, TILE_SIDE } from "../../draw/surface";
import { drawTile, type TileStyle, type Tiles } from "../../draw/tile";
import { settings } from "../../state/settings";
import "./board.css";

/** The images that every tile icon below shows in place of the stones. */
export const TilesContext = createContext<Tiles | undefined>(undefined);

/** The same for the stones' colours. */
export const ColoursContext = createContext<TileStyle["colours"]>(undefined);

/** A drawing as SVG elements. A list of moves has hundreds of icons, too many for canvases. */
function elementsOf(draw: (surface: Surface) => void): JSX.Element[] {
  let into: JSX.Element[] = [];
  draw({
    path(d, { fill = "none", stroke, width }) {
      into.push(<path d={d} fill={fill} stroke={stroke} stroke-width={width} />);
    },
    text(text, x, y, { size, fill, align = "middle" }) {
      into.push(
        <text x={x} y={y} fill={fill} font-size={size} font-family={FONT} text-anchor={align}>
          {text}
        </text>,
      );
    },
    image(url) {
      const box = { x: -TILE_SIDE / 2, y: -TILE_SIDE / 2, width: TILE_SIDE, height: TILE_SIDE };
      into.push(<image href={url} preserveAspectRatio="none" {...box} />);
    },
    group({ x = 0, y = 0, rotate = 0, scale = 1, opacity }, drawInside) {
      const outside = into;
      into = [];
      drawInside();
      const transform = `translate(${x} ${y}) rotate(${rotate}) scale(${scale})`;
      outside.push(
        <g transform={transform} opacity={opacity}>
          {into}
        </g>,
      );
      into = outside;
    },
  });
  return into;
}

interface Props {
  colour: number;
  /** It is an ornament, and never shows its number. */
  plain?: boolean;
}

/** One tile, the size of a line of text unless the CSS says otherwise. */
export function TileIcon({ colour, plain }: Props): JSX.Element {
  const numbers = settings.value.numbers;
  const tiles = useContext(TilesContext);
  const colours = useContext(ColoursContext);
  const elements = useMemo(
    () =>
      elementsOf((surface) => drawTile(surface, colour, plain ? {} : { numbers, tiles, colours })),
    [colour, numbers, tiles, colours, plain],
  );
  return (
    <svg class="tile-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      {elements}
    </svg>
  );
}
