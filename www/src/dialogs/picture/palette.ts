import { COLOURS, tileColour } from "../../draw/tile";
import type { Rgb } from "./recognise/types";

/** Our own colours, from 1 up. */
export function palette(): Rgb[] {
  return Array.from({ length: COLOURS }, (_, index) => {
    const rgb = Number.parseInt(tileColour(index + 1).slice(1), 16);
    return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  });
}
