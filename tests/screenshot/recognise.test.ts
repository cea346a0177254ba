import { expect, test } from "vitest";
import { recognise } from "../../www/src/dialogs/picture/recognise";
import { measure, palette, read } from "./measure";
import { seeded } from "./paint";
import { mistakes, screenshot } from "./screenshots";
import { tuned } from "./styles";
import { unseen } from "./unseen-styles";

/** The figures in docs/sister-games.md come from `PICTURES=100`. */
const PICTURES = Number(process.env.PICTURES ?? 12);

const only = (tiles, backgrounds) => ({
  tiles: { [tiles]: tuned.tiles[tiles] },
  backgrounds: { [backgrounds]: tuned.backgrounds[backgrounds] },
});

function painted(width, height, colourAt) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++)
    data.set(colourAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

test.for([
  ["artwork that it was tuned on", tuned],
  ["artwork that it has never seen", unseen],
])("reads most boards without a fault, in %s", { timeout: PICTURES * 10_000 }, ([name, styles]) => {
  const figures = measure(styles, PICTURES);
  if (process.env.PICTURES) console.log(name, figures);
  expect(figures.perfect).toBeGreaterThanOrEqual(75);
  expect(figures.cellsRight).toBeGreaterThanOrEqual(96);
});

test("the score counts a missed block, a split colour and two colours joined", () => {
  expect(mistakes([[5, 5, 7, 0]], [[1, 1, 2, 0]])).toBe(0);
  expect(mistakes([[5, 5, 0, 0]], [[1, 1, 2, 0]])).toBe(1);
  expect(mistakes([[5, 6, 7, 0]], [[1, 1, 2, 0]])).toBe(1);
  expect(mistakes([[5, 5, 5, 0]], [[1, 1, 2, 0]])).toBe(1);
});

test("a carelessly drawn frame snaps to the blocks", () => {
  const shot = screenshot(3, only("panels", "clouds"));
  const { lattice } = read(shot);
  const cell = (shot.exact.right - shot.exact.left) / shot.size.width;
  const off = (frame) =>
    Math.max(
      ...["left", "right", "bottom"].map((edge) => Math.abs(frame[edge] - shot.exact[edge]) / cell),
    );
  expect(off(shot.frame)).toBeGreaterThan(0.1);
  expect(off(lattice)).toBeLessThan(0.05);
});

test("a frame around the blocks alone will do, where a game shows no top edge", () => {
  const truth = [
    [1, 2, 1],
    [2, 1, 0],
    [3, 3, 0],
    [1, 2, 0],
    [3, 0, 0],
  ];
  const picture = painted(170, 250, (x, y) => {
    const colour = truth[Math.floor((x - 10) / 30)]?.[Math.floor((239 - y) / 30)];
    const inside = (x - 8) % 30 > 3 && (y + 2) % 30 > 3;
    return colour && inside ? palette[colour - 1] : [30, 30, 40];
  });
  const drawn = { left: 10, right: 160, top: 150, bottom: 240, width: 5, rows: 7 };
  const { cells, lattice } = recognise(picture, { drawn, palette });
  expect(lattice.rows).toBe(3);
  // The picture uses our own colours, so even their numbers come out the same.
  expect(cells).toEqual(truth.map((column) => [...column, 0, 0, 0, 0]));
});

test("it finds as many colours as it is told there are", () => {
  const shot = screenshot(4, only("panels", "gradient"));
  const found = (cells) => new Set(cells.flat().filter(Boolean)).size;
  for (const count of [2, 3, 7]) expect(found(read(shot, count).cells)).toBe(count);
});

test("any picture and any frame give a board of the size asked for, on which nothing floats", () => {
  const random = seeded(1);
  const pictures = [
    painted(1, 1, () => [9, 9, 9]),
    painted(60, 90, () => [255, 255, 255]),
    painted(60, 90, () => random.colour()),
  ];
  const frames = [
    { left: 0, top: 0, right: 60, bottom: 90, width: 9, rows: 12 },
    { left: 0, top: 0, right: 60, bottom: 90, width: 1, rows: 1 },
    { left: 5, top: 5, right: 5, bottom: 5, width: 5, rows: 7 },
    { left: -50, top: 80, right: 500, bottom: 81, width: 1, rows: 12 },
  ];
  for (const picture of pictures) {
    for (const drawn of frames) {
      const { cells } = recognise(picture, { drawn, palette });
      expect(cells.map((column) => column.length)).toEqual(Array(drawn.width).fill(drawn.rows));
      for (const column of cells) expect(column.map(Math.sign).join("")).toMatch(/^1*0*$/);
      expect(Math.max(...cells.flat())).toBeLessThanOrEqual(10);
    }
  }
});
