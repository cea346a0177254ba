import init, {
  countSolutions,
  daily,
  encodePack,
  generate,
  type Pack,
  type Recipe,
  rate,
  readPack,
  solve,
  verifyPack,
  writePack,
} from "mayan-puzzle";
import { beforeAll, describe, expect, test } from "vitest";

beforeAll(() => init());

const patient = { timeLimitMs: Infinity };

describe("generate", () => {
  test.each(["mayan", "move-the-box", "panel-de-pon"] as const)("serves %s", async (game) => {
    const made = await generate({ game, length: 4, unique: true, count: 2, seed: 3 }, patient);
    expect(made.finished).toBe(true);
    expect(made.puzzles).toHaveLength(2);
    for (const { puzzle, solution, rating } of made.puzzles) {
      expect(puzzle).toMatchObject({ goal: "shortest", limit: 4 });
      expect(solve(puzzle, patient).moves).toEqual(solution);
      expect(await countSolutions(puzzle, patient)).toMatchObject({ length: 4, count: 1 });
      expect((await rate(puzzle, patient)).rating).toEqual(rating);
    }
  });

  test("takes a size and rules in place of the game's", async () => {
    const recipe = { game: "move-the-box", width: 4, rows: 5, verticalSwaps: false } as const;
    const { puzzles } = await generate({ ...recipe, length: 2, seed: 1 }, patient);
    expect(puzzles[0]?.puzzle).toMatchObject({ rows: 5, verticalSwaps: false });
    expect(puzzles[0]?.puzzle.columns).toHaveLength(4);
  });

  test("picks a seed if none is given, and tells it", async () => {
    const made = await generate({ length: 2 }, patient);
    expect(await generate({ length: 2, seed: made.seed }, patient)).toEqual(made);
    expect((await generate({ length: 2 }, patient)).seed).not.toBe(made.seed);
  });

  test("keeps what it has made when it is stopped", async () => {
    const stop = new AbortController();
    const made = await generate(
      { length: 5, count: 1000, seed: Number.MAX_SAFE_INTEGER },
      { ...patient, signal: stop.signal, onProgress: (s) => s.puzzles.length > 0 && stop.abort() },
    );
    expect(made.finished).toBe(false);
    expect(made.puzzles.length).toBeGreaterThan(0);
  });

  test.each([
    [{}, { code: "missing-length" }],
    [{ length: 9 }, { code: "bad-recipe", field: "length", min: 1, max: 8, value: 9 }],
    [
      { length: 2, count: 0 },
      { code: "bad-recipe", field: "count" },
    ],
    [{ length: 2.5 }, { code: "bad-value", field: "recipe.length" }],
    [
      { length: 2, seed: -1 },
      { code: "bad-value", field: "recipe.seed" },
    ],
    [
      { length: 2, seed: Number.NaN },
      { code: "bad-value", field: "recipe.seed" },
    ],
    [{ length: 2, colors: 3 }, { code: "unknown-key" }],
    [{ length: 2, width: 10 }, { code: "bad-width" }],
    [
      { length: 2, colours: 5, blocks: 9 },
      { code: "impossible-recipe", why: "too-many-colours" },
    ],
    [
      { length: 8, width: 4, rows: 1 },
      { code: "none-found", found: 0 },
    ],
  ])("rejects %j", async (recipe, error) => {
    await expect(generate(recipe as Recipe, patient)).rejects.toMatchObject(error);
  });

  test("rejects a day that does not exist", async () => {
    await expect(daily("2025-02-29")).rejects.toMatchObject({ code: "bad-date" });
  });
});

describe("packs", () => {
  const puzzle = { columns: [[1], [1], [], [1]], limit: 1 };
  const pack: Pack = {
    format: "mayan-pack",
    version: 1,
    title: '<img src="x"> 玛雅',
    author: "Ada\nLovelace",
    levels: [{ title: "__proto__", note: "x".repeat(1000), puzzle }],
    translations: JSON.parse('{"zh": {"__proto__": "原型"}}'),
  };

  test("come back from a file, its bytes and a link with their texts unchanged", () => {
    const read = readPack(writePack(pack));
    expect(read).toMatchObject(pack);
    expect(Object.entries(read.translations?.zh ?? {})).toEqual([["__proto__", "原型"]]);
    expect(readPack(new TextEncoder().encode(writePack(pack)))).toEqual(read);
    expect(readPack(`https://example.org/?pack#${encodePack(pack)}`)).toEqual(read);
  });

  test("keep a title that was cut inside an emoji", () => {
    expect(readPack(writePack({ ...pack, title: "a😀".slice(0, 2) })).title).toBe("a\ufffd");
  });

  test("are refused with a code and the field at fault", async () => {
    const cyclic = { ...pack, levels: [] as unknown[] };
    cyclic.levels.push(cyclic);
    const run = { ...pack, levels: [{ title: "", puzzle: { columns: [[1, 1, 1]] } }] };
    for (const [bad, error] of [
      [run, { code: "run", field: "levels[0].puzzle" }],
      [
        { ...pack, levels: [] },
        { code: "bad-value", field: "levels" },
      ],
      [{ ...pack, version: 2 }, { code: "newer-pack" }],
      [
        { ...pack, levels: [{ title: "", puzzle: { ...puzzle, limit: Number.NaN } }] },
        { code: "bad-value", field: "levels[0].puzzle.limit", found: "NaN" },
      ],
      [
        { ...pack, title: Number.NaN },
        { code: "bad-value", field: "title" },
      ],
      [cyclic, { code: "bad-value" }],
      [undefined, { code: "not-a-pack" }],
    ] as [Pack, object][]) {
      expect(() => writePack(bad)).toThrow(expect.objectContaining(error));
      expect(() => encodePack(bad)).toThrow(expect.objectContaining(error));
      await expect(verifyPack(bad)).rejects.toMatchObject(error);
    }
  });
});
