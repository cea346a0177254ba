import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { CELL } from "../draw/layout";
import type { Surface } from "../draw/surface";
import { drawTile } from "../draw/tile";
import { settings } from "../state/settings";
import { Picture } from "./Picture";

interface Props {
  colour: number;
  /** It is an ornament, and never shows its number. */
  plain?: boolean;
}

/** One tile, the size of a line of text unless the CSS says otherwise. */
export function TileIcon({ colour, plain }: Props): JSX.Element {
  const numbers = !plain && settings.value.numbers;
  const draw = useCallback(
    (surface: Surface) =>
      surface.group({ x: CELL / 2, y: CELL / 2 }, () => drawTile(surface, colour, { numbers })),
    [colour, numbers],
  );
  return <Picture class="tile-icon" width={CELL} height={CELL} draw={draw} />;
}
