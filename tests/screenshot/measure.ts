import jpeg from "jpeg-js";
import { recognise } from "../../www/src/dialogs/picture/recognise";
import { COLOURS, tileColour } from "../../www/src/draw/tile";
import { mistakes, screenshot } from "./screenshots";

export const palette = Array.from({ length: COLOURS }, (_, i) => [
  ...Buffer.from(tileColour(i + 1).slice(1), "hex"),
]);

export function read({ file, frame, size }, colours?) {
  const picture = jpeg.decode(file, { useTArray: true });
  return recognise(picture, { drawn: { ...frame, ...size }, palette, colours });
}

/** Reads the screenshots of seeds 1 to `count`, and gives percentages. */
export function measure(styles, count) {
  const results = Array.from({ length: count }, (_, i) => {
    const shot = screenshot(i + 1, styles);
    return { wrong: mistakes(read(shot).cells, shot.cells), cells: shot.cells.flat().length };
  });
  const total = (of) => results.reduce((sum, result) => sum + of(result), 0);
  return {
    perfect: (100 * total(({ wrong }) => wrong === 0)) / count,
    withinTwo: (100 * total(({ wrong }) => wrong <= 2)) / count,
    cellsRight: 100 - (100 * total(({ wrong }) => wrong)) / total(({ cells }) => cells),
  };
}
