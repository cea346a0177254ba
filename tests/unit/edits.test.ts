import init, { validate } from "mayan-puzzle";
import { expect, test } from "vitest";
import { fullDraft, readDraft } from "../../www/src/model/draft";
import { cellsBetween, flip, insert, remove, resize, shift } from "../../www/src/model/edits";
import { pushed, redone, undone } from "../../www/src/model/history";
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
  const stroke = {};
  const start = undone(undone(pushed(pushed(pushed({ present: 0 }, 1, stroke), 2, stroke), 3)));
  expect([start.present, start.past]).toEqual([0, undefined]);
  const edited = pushed(redone(start), 4, stroke);
  expect(edited.future).toBeUndefined();
  expect(undone(edited).present).toBe(2);
});
