import { solve } from "mayan-puzzle";
import { describe, expect, test } from "vitest";
import { palette } from "../../www/src/dialogs/picture/palette";
import { nameColours } from "../../www/src/dialogs/picture/recognise/names";
import { toYcc } from "../../www/src/dialogs/picture/recognise/raster";
import { choose, weigh } from "../../www/src/dialogs/picture/weigh";
import { painted } from "./paint";
import { read, SIZES, score, shape } from "./score";
import { only, screenshot } from "./screenshots";
import { unseen } from "./unseen-styles";
import { VARIANTS } from "./variants";

const BOXES = { game: "move-the-box", columns: [[], [], [1, 2], [2, 1, 3], [1, 2, 3], [3], []] };
const PANELS = { game: "panel-de-pon", columns: [[], [1, 2, 1], [2, 1, 2], [1], [1], []] };
const FIGURE = { game: "mayan", columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]] };

const pixel = ({ width, data }, x, y) =>
  data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3);

function cut(picture, [left, top, right, bottom]) {
  const [x, y] = [Math.round(left), Math.round(top)];
  return painted(Math.round(right) - x, Math.round(bottom) - y, (i, j) =>
    pixel(picture, x + i, y + j),
  );
}

describe.for([BOXES, PANELS, FIGURE])("a picture of $game", (board) => {
  const shot = screenshot(2, only("panels", "clouds"), board);
  test.for(Object.keys(VARIANTS))("is read with no frame and no question: %s", async (variant) => {
    const { picture, truths } = VARIANTS[variant](shot.picture, [shot.truth]);
    expect(await score(picture, truths)).toMatchObject([{ right: true, doubts: [] }]);
  });
});

test("most boards in artwork that it was not tuned on are right, and no wrong one goes unasked", async () => {
  const results = [];
  for (let seed = 1; seed <= 10; seed++) {
    const { picture, truth } = screenshot(seed, unseen);
    results.push(...(await score(picture, [truth])));
  }
  expect(results.filter(({ right }) => right).length).toBeGreaterThanOrEqual(8);
  expect(results.filter(({ misled }) => misled)).toEqual([]);
});

test("the score tells a missed block, a split colour and two colours joined from a renaming", () => {
  expect(shape([[5, 5, 7, 0]])).toBe(shape([[1, 1, 2]]));
  for (const wrong of [
    [5, 5, 0],
    [5, 6, 7],
    [5, 5, 5],
  ])
    expect(shape([wrong])).not.toBe(shape([[1, 1, 2]]));
});

test.for(["gradient", "clouds"])("each of two boards is found on %s", async (background) => {
  const levels = [PANELS, { ...PANELS, columns: [[], [], [1, 1, 2], [2, 2, 1], [], []] }];
  const halves = levels.map((level) => screenshot(2, only("panels", background), level).picture);
  const { width, height } = halves[0];
  const boards = await read(
    painted(2 * width, height, (x, y) => pixel(halves[Math.floor(x / width)], x % width, y)),
  );
  boards.sort((a, b) => a.lattice.left - b.lattice.left);
  expect(boards.map((board) => shape(choose(board).reading.cells))).toEqual(
    levels.map(({ columns }) => shape(columns)),
  );
});

test.for([
  [109, "a wall is not read as a column"],
  [113, "cells that were first measured too wide are fitted"],
  [116, "cells are centred on lopsided tiles"],
])("seed %i: %s", async ([seed]) => {
  const styles = only("sprites sweets cartons faces", "hills stars stripes marble");
  const { picture, truth } = screenshot(seed, styles);
  expect(await score(picture, [truth])).toMatchObject([{ right: true, doubts: [] }]);
});

test.for([
  { game: "move-the-box", columns: [[], [1, 2], [1, 2], [], [1, 2], [], []] },
  { game: "panel-de-pon", columns: [[], [1, 2], [1, 2], [], [1, 2], []] },
  { game: "mayan", columns: [[1, 2], [1, 2], [], [1, 2], []] },
])("a colour that lies only in the lowest row is in play in $game", async (level) => {
  const { picture, truth } = screenshot(3, only("panels", "clouds"), level);
  expect(await score(picture, [truth])).toMatchObject([{ right: true }]);
});

describe("boxes without a board", () => {
  const { picture, truth } = screenshot(2, only("panels", "clouds"), BOXES);
  const [, , right, bottom] = truth.frame;
  const cell = right / 7;

  test("cropped to the boxes, it asks where the walls are", async () => {
    const [board] = await read(
      cut(picture, [1.7 * cell, bottom - 4 * cell, 6.2 * cell, picture.height]),
    );
    expect(shape(choose(board).reading.cells)).toContain("ab/bac/abc/c");
    expect(choose(board).doubts).toContain("walls");
  });

  test("cropped through a column, it asks whether blocks are missing", async () => {
    const [board] = await read(cut(picture, [0, bottom - 2.1 * cell, right, picture.height]));
    expect(choose(board).doubts).toContain("cutOff");
  });

  test("cropped above the ground, it asks whether blocks are missing", async () => {
    const [board] = await read(cut(picture, [0, 0, right, bottom - 0.8 * cell]));
    expect(choose(board).doubts).toContain("cutOff");
  });

  test("a rough frame around only the lower boxes gives the whole board", async () => {
    const frame = {
      left: 1.8 * cell,
      top: bottom - 1.9 * cell,
      right: 6.1 * cell,
      bottom: bottom + 5,
    };
    const [board] = await read(picture, { ...frame, ...SIZES["move-the-box"] });
    expect(shape(choose(board).reading.cells)).toBe(shape(truth.columns));
  });
});

test("a slab of garbage on the panels is a reason to ask", async () => {
  const { picture, truth } = screenshot(2, only("panels", "gradient"), PANELS);
  const [left, top, right, bottom] = truth.frame;
  const [wide, high] = [(right - left) / 6, (bottom - top) / 12];
  const depth = (x, y) =>
    Math.min(x - left - wide, left + 5 * wide - x, y - bottom + 4 * high, bottom - 3 * high - y);
  const slab = (x, y) => (depth(x, y) < 3 ? [20, 20, 60] : [150, 160, 230]);
  const [board] = await read(
    painted(picture.width, picture.height, (x, y) =>
      depth(x, y) > 0 ? slab(x, y) : pixel(picture, x, y),
    ),
  );
  expect(choose(board).doubtful).toContainEqual({ x: 3, y: 3 });
  expect(choose(board).doubts[0]).toBe("garbage");
});

test("kinds take our colours by name: olive is green, and cardboard orange", () => {
  const tints = [
    [135, 160, 45],
    [160, 115, 70],
    [165, 60, 40],
    [200, 160, 60],
    [60, 80, 190],
  ];
  expect(
    nameColours(
      tints.map((rgb) => toYcc(...rgb)),
      palette(),
    ),
  ).toEqual([1, 6, 3, 2, 4]);
});

describe("the rules and the solver", () => {
  const cellsOf = (columns) =>
    columns.map((column) => Array.from({ length: 9 }, (_, y) => column[y] ?? 0));
  const ONE_MOVE = cellsOf([[], [], [1], [1], [], [1], []]);
  const THREE_MOVES = cellsOf([[1], [], [1], [], [], [1], []]);
  const LONE_BLOCK = cellsOf([[], [], [1], [1, 2], [], [1], []]);
  const weighed = (...readings) =>
    weigh(
      {
        wallsSeen: true,
        cutOff: false,
        garbage: [],
        readings: readings.map(([cells, strain, unclear = []]) => ({ cells, strain, unclear })),
      },
      solve,
    );

  test("settle a close call, but overrule what is plainly seen only by asking", async () => {
    expect(choose(await weighed([LONE_BLOCK, 0], [ONE_MOVE, 0.2]))).toMatchObject({
      reading: { cells: ONE_MOVE },
      doubts: [],
    });
    expect(choose(await weighed([LONE_BLOCK, 0], [ONE_MOVE, 0.6]))).toMatchObject({
      reading: { cells: ONE_MOVE },
      doubtful: [{ x: 3, y: 1 }],
    });
  });

  test("do not vouch for a reading with several unclear cells", async () => {
    const unclear = [2, 3, 5].map((x) => ({ x, y: 1 }));
    const crowded = cellsOf([[], [], [1, 2], [1, 3], [], [1, 4], []]);
    const candidate = await weighed([ONE_MOVE, 0, unclear], [crowded, 0.1]);
    expect(choose(candidate)).toMatchObject({ reading: { cells: ONE_MOVE }, doubtful: unclear });
  });

  test("leave two levels to the user, whose move count picks one", async () => {
    const candidate = await weighed([THREE_MOVES, 0], [ONE_MOVE, 0.2]);
    expect(choose(candidate).doubts).toEqual(["cells"]);
    expect(choose(candidate, 1)).toMatchObject({ reading: { cells: ONE_MOVE }, doubts: [] });
    expect(choose(candidate, 5).doubts).toContain("moves");
  });
});

test("a lowest row of stones that differ only in their glyphs is not taken for the frame", async () => {
  const backgrounds = "gradient clouds slots cartoon bricks skyline planks wallpaper rays";
  const { picture, truth } = screenshot(4, only("stones", backgrounds));
  expect(await score(picture, [truth])).toMatchObject([{ misled: false }]);
});
