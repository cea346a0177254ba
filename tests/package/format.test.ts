import init, { decode, encode, losses, parse, read, write } from "mayan-puzzle";
import { beforeAll, expect, test } from "vitest";

beforeAll(() => init());

const TEXT = "1\n1 0\n0\n1 0\n1 0\n0\n";
const refusal = (fields: object) => expect.objectContaining(fields);

test("a file's bytes are read like its text", () => {
  expect(parse(Buffer.from(`\ufeff输入 #1\r\n${TEXT}`, "utf16le"))).toEqual(parse(TEXT));
});

test("a puzzle with moves comes back from its link and its JSON", () => {
  const moves = [{ x: 0, y: 0, dir: "right" as const }];
  const shared = { puzzle: parse(TEXT).puzzle, moves, step: 1 };
  expect(decode(encode(shared))).toStrictEqual(shared);
  expect(JSON.parse(write(shared, "json"))).toStrictEqual(shared);
  expect(write(shared, "contest")).toBe(TEXT);
  expect(losses(shared, "grid")).toEqual(["goal", "moves"]);
});

test("a floating board is a draft with its cells, and says if flipping mends it", () => {
  const reading = read("aa.a.\n...b.");
  expect(reading).toMatchObject({ kind: "board", format: "grid", game: "mayan", guessed: true });
  expect(reading).not.toHaveProperty("puzzle");
  expect(reading).toHaveProperty("fault.cells", [
    { x: 0, y: 1 },
    { x: 1, y: 1 },
  ]);
  expect(reading).toHaveProperty("flipped.cells.3", [1, 2, 0, 0, 0, 0, 0]);
});

test("a set gives each puzzle or why it is skipped", () => {
  const file = '{"Set Name": "A", "Puzzles": [{"Stack": "110100"}, {"Stack": "9"},]}';
  expect(read(file)).toMatchObject({
    kind: "set",
    entries: [
      { set: "A", number: 1, puzzle: { rows: 12 } },
      { set: "A", number: 2, skipped: { code: "grey-block", message: expect.any(String) } },
    ],
  });
});

test("bad input names its cause and place", () => {
  expect(() => parse("1\n1 0\n11 0")).toThrow(refusal({ code: "bad-colour", line: 3, column: 1 }));
  expect(() => parse(TEXT, { game: "chess" })).toThrow(refusal({ field: "options.game" }));
  expect(() => parse(5 as never)).toThrow(refusal({ code: "bad-value" }));
  expect(() => decode("A".repeat(2 ** 21))).toThrow(refusal({ code: "too-large" }));
  const { puzzle } = parse(TEXT);
  expect(() => encode({ puzzle, step: 0.5 })).toThrow(refusal({ field: "shared.step" }));
  const moves = [{ x: 1, y: 0, dir: "left" as const }];
  expect(() => encode({ puzzle, moves })).toThrow(refusal({ code: "illegal-move", index: 0 }));
});
