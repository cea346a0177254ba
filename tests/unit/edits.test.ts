import init, { validate } from "mayan-puzzle";
import { expect, test } from "vitest";
import { countBlocks, emptyDraft, fullDraft, GAMES, readDraft } from "../../www/src/model/draft";
import { cellsBetween, flip, insert, remove, resize, shift } from "../../www/src/model/edits";
import { createHistory } from "../../www/src/model/history";
import { randomFill } from "../../www/src/model/random-board";
import { seeded } from "../random";

await init();

test("inserting raises blocks only as far as the first gap", () => {
  expect(insert([[1, 2, 0, 3]], { x: 0, y: 0 }, 9)).toEqual([[9, 1, 2, 3]]);
  expect(insert([[1, 0, 0, 0]], { x: 0, y: 3 }, 9)).toEqual([[1, 9, 0, 0]]);
  expect(insert([[0, 1, 2]], { x: 0, y: 1 }, 9)).toBeUndefined();
});

test("removing closes the gap, and takes the top block from above", () => {
  expect(remove([[1, 2, 3]], { x: 0, y: 0 })).toEqual([[2, 3, 0]]);
  expect(remove([[1, 2, 0]], { x: 0, y: 2 })).toEqual([[1, 0, 0]]);
  expect(remove([[0, 0, 0]], { x: 0, y: 1 })).toEqual([[0, 0, 0]]);
});

test("flipping and shifting lose no block", () => {
  expect(
    flip([
      [1, 2, 0],
      [0, 3, 0],
    ]),
  ).toEqual([
    [2, 1, 0],
    [3, 0, 0],
  ]);
  expect(shift([[1], [2], [3]], -1)).toEqual([[2], [3], [1]]);
});

test("narrowing drops empty columns before blocks", () => {
  expect(resize([[0], [0], [1], [2]], { width: 3, rows: 1 })).toEqual([[0], [1], [2]]);
  expect(resize([[0], [1], [2], [3]], { width: 2, rows: 2 })).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

test("a stroke has no gaps", () => {
  expect(cellsBetween({ x: 0, y: 0 }, { x: 3, y: 1 }).map(({ x }) => x)).toEqual([0, 1, 2, 3]);
});

test("a random board is valid at every size, and has three of each colour in the games", () => {
  const random = seeded(1).next;
  for (let width = 1; width <= 9; width++) {
    for (let rows = 1; rows <= 12; rows++) {
      const empty = fullDraft({ cells: resize([[0]], { width, rows }) });
      expect(validate({ cells: randomFill(empty, random) }).columns).toHaveLength(width);
    }
  }
  for (const game of GAMES) {
    const cells = randomFill(emptyDraft(game), random);
    for (const colour of [1, 2, 3, 4]) expect(countBlocks(cells, colour)).toBeGreaterThan(2);
  }
});

test("whatever is accepted as a stored draft is one that the rules can judge", () => {
  const random = seeded(2).next;
  const sound = JSON.stringify({
    ...fullDraft({
      cells: [
        [1, 0],
        [2, 3],
      ],
      limit: 4,
    }),
  });
  const pieces = [
    "",
    "null",
    "-1",
    "1.5",
    "11",
    "100",
    "[]",
    "[1]",
    "{}",
    '"exact"',
    "true",
    "1e9",
    "7",
  ];
  let accepted = 0;
  for (let round = 0; round < 5000; round++) {
    const tokens = sound.match(/"\w+"|\w+|./g);
    tokens[Math.floor(random() * tokens.length)] = pieces[Math.floor(random() * pieces.length)];
    let data: unknown;
    try {
      data = JSON.parse(tokens.join(""));
    } catch {
      continue;
    }
    const draft = readDraft(data);
    if (!draft) continue;
    accepted++;
    expect(validate(draft).columns).toHaveLength(draft.cells.length);
  }
  expect(accepted).toBeGreaterThan(20);
});

test("a gesture is undone as one, and an edit ends redoing", () => {
  const history = createHistory(0);
  const stroke = {};
  history.push(1, stroke);
  history.push(2, stroke);
  history.push(3);
  history.undo();
  history.undo();
  expect([history.present.value, history.canUndo.value]).toEqual([0, false]);
  history.redo();
  history.push(4, stroke);
  expect(history.canRedo.value).toBe(false);
  history.undo();
  expect(history.present.value).toBe(2);
});
