// Reads a picture as the page does, and compares the result with the truth.
import init, { solve } from "mayan-puzzle";
import { palette } from "../../www/src/dialogs/picture/palette";
import { findBoards } from "../../www/src/dialogs/picture/recognise";
import { choose, weigh } from "../../www/src/dialogs/picture/weigh";

await init();

export const SIZES = {
  mayan: { width: 5, rows: 7 },
  "move-the-box": { width: 7, rows: 9 },
  "panel-de-pon": { width: 6, rows: 12 },
};

export async function read(picture, framed?) {
  const sightings = findBoards(picture, { palette: palette(), framed });
  return Promise.all(sightings.map((sighting) => weigh(sighting, solve)));
}

/** The same text for boards that differ only in what their colours are called. */
export function shape(columns) {
  const order = [...new Set([0, ...columns.flat()])];
  const letters = (column) => column.map((colour) => ".abcdefghij"[order.indexOf(colour)]).join("");
  return columns.map((column) => letters(column).replace(/\.+$/, "")).join("/");
}

function holds({ left, top, right, bottom }, frame) {
  const [x, y] = [(frame[0] + frame[2]) / 2, (frame[1] + 3 * frame[3]) / 4];
  return x > left && x < right && y > top && y < bottom;
}

/**
 * For each truth ({ game, columns, frame }): whether every cell and the game are right, whether a
 * question came first, and whether a wrong board was accepted without one.
 */
export async function score(picture, truths) {
  const boards = await read(picture);
  return truths.map((truth) => {
    // A lone board opens by itself, wherever it was found. Of several, the user taps the right one.
    const board =
      boards.length === 1 ? boards[0] : boards.find(({ lattice }) => holds(lattice, truth.frame));
    if (!board)
      return { right: false, asked: true, misled: false, got: "nothing", doubts: [], boards };
    const { reading, doubts } = choose(board);
    const isOf = ({ game, columns }) =>
      shape(reading.cells) === shape(columns) && board.lattice.rows === SIZES[game].rows;
    const asked = doubts.length > 0;
    const misled = !asked && !truths.some(isOf);
    const right = isOf(truth) && holds(board.lattice, truth.frame);
    return { right, asked, misled, got: shape(reading.cells), doubts, boards };
  });
}
