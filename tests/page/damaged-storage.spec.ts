// Fuzzes the readers of stored data through the page that shows what they let in.

import { encode } from "mayan-puzzle";
import { seeded } from "../random";
import { damaged } from "../unit/damage";
import { button, expect, open, setEditing, test } from "./helpers";
import { challenge, left, message, right, TWO, win } from "./play-helpers";

const SEED = Number(process.env.SEED ?? 2011);
const ROUNDS = Number(process.env.ROUNDS ?? 4);
/** How many more damaged values each view gets in a round, as if from another tab. */
const CHANGES = 40;

const draft = {
  cells: [1, 1, 0, 1].map((colour) => [colour, 0]),
  limit: 2,
  goal: "exact",
  equalSwaps: true,
  verticalSwaps: false,
};
const moves = [right(0), left(3)];
const answer = { status: "solved", finished: true, moves, nodes: 3, ms: 1 };
const work = { draft, moves, origin: "search", answer, colours: ["#aa0000"] };
const level = { title: "Two", chapter: "First", note: "A tip", puzzle: TWO };
const translations = { en: { Two: "Deux" } };
const game = { key: "1-1---1/7/3/", code: encode({ puzzle: TWO, moves: [left(4)], step: 1 }) };
const pack = { format: "mayan-pack", version: 1, title: "P", author: "A", levels: [level] };

const SOUND = {
  session: {
    doc: { id: "a", ...work, title: "T", step: 1 },
    tab: "edit",
    address: "",
  },
  settings: { theme: "dark", game: "mayan", speed: 2, tool: "insert", liveCheck: true },
  recent: ["a", "b"].map((id) => ({ id, ...work, title: id, savedAs: id })),
  boards: ["a", "b"].map((id) => ({ id, ...work, name: id })),
  "play.games": [
    { ...game, source: { kind: "level", pack: "p", index: 0 }, aided: false },
    { ...game, source: { kind: "daily", date: "2027-01-04", game: "mayan" }, aided: true },
    { ...game, source: { kind: "generated", difficulty: "easy", seed: 7 }, aided: true },
  ],
  "play.progress": { [game.key]: { moves: 2, unaided: true } },
  "play.packs": [{ id: "p", pack: { ...pack, translations } }],
  "play.draft": {
    title: "D",
    author: "A",
    translations,
    levels: [0, 1].map((id) => ({ id, ...level })),
  },
  "play.drafts": [{ id: "d", title: "E", author: "", levels: [{ id: 0, ...level }] }],
  "play.ideas": ["swap"],
  "play.sound": false,
  "play.seen": ["1/1//1"],
  "play.recipe": { difficulty: "hard", game: "mayan", colours: 4, unique: true, length: 3 },
};

const textOf = (data) => JSON.stringify({ v: 1, data });

function damagedText(key, random) {
  let data = SOUND[key];
  for (let times = random.whole(1, 2); times > 0; times--) data = damaged(data, random);
  const text = textOf(data);
  return random.next() < 0.05 ? text.slice(0, random.whole(0, text.length)) : text;
}

/** Fills the storage from a file of the site that runs no script, so that nothing overwrites it. */
async function store(page, entries): Promise<void> {
  await page.goto("icon.svg");
  await page.evaluate((entries) => {
    for (const area of [localStorage, sessionStorage]) area.clear();
    for (const [key, text] of entries) {
      (key === "session" ? sessionStorage : localStorage).setItem(`mayan.${key}`, text);
    }
  }, entries);
}

const setAside = (page) =>
  page.evaluate(() =>
    Object.entries({ ...localStorage, ...sessionStorage }).filter(([key]) =>
      key.endsWith(".unreadable"),
    ),
  );

/** Opens each view of stored data, and calls back with the keys that it shows. */
async function tour(page, during = async (_keys) => {}): Promise<void> {
  const dialog = async (buttons, keys) => {
    for (const name of buttons) await button(page, name).click();
    await expect(page.getByRole("dialog").last()).toBeVisible();
    await during(keys);
    await page.evaluate(() => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
  };
  await open(page);
  await setEditing(page);
  await during(["settings"]);
  await dialog(["My boards"], ["boards", "recent"]);
  await challenge(page, TWO);
  await during(["play.games", "play.ideas", "play.sound", "play.seen"]);
  await button(page, "Levels").click();
  await during(["play.games", "play.progress"]);
  await dialog(["New puzzle"], ["play.recipe"]);
  await dialog(["Packs"], ["play.packs"]);
  await dialog(["Packs", /^(Make a pack|Go on with your pack)$/], ["play.draft", "play.drafts"]);
}

test("damaged values of every key leave a working page", async ({ page }) => {
  test.setTimeout(ROUNDS * 60_000);
  const random = seeded(SEED);
  const damage = (key) => [key, damagedText(key, random)];
  for (let round = 0; round < ROUNDS; round++) {
    await store(page, Object.keys(SOUND).map(damage));
    await tour(page, (keys) =>
      page.evaluate(
        async (changes) => {
          for (const [key, text] of changes) {
            localStorage.setItem(`mayan.${key}`, text);
            dispatchEvent(new StorageEvent("storage", { key: `mayan.${key}` }));
            await new Promise((resume) => setTimeout(resume));
          }
        },
        Array.from({ length: CHANGES }, () => damage(random.pick(keys))),
      ),
    );
    await expect(button(page, "Packs")).toBeVisible();
  }
});

const hasPlace = () =>
  performance.getEntriesByType("resource").some(({ name }) => /(play|solve)-.*\.js/.test(name));

test("sound values are not set aside, even if the module arrives last", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await expect.poll(() => page.evaluate(hasPlace)).toBe(true);
    await route.continue();
  });
  await store(
    page,
    Object.entries(SOUND).map(([key, data]) => [key, textOf(data)]),
  );
  await tour(page);
  expect(await setAside(page)).toEqual([]);
  await button(page, "Packs").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /^P/ })).toContainText(
    "1 of 1",
  );
});

const levels = (change) => ({ ...SOUND["play.draft"], levels: [{ id: 0, ...level, ...change }] });
for (const [name, key, data] of [
  ["a level of a draft pack", "play.draft", levels({ puzzle: { columns: [[11]] } })],
  ["a level's note", "play.draft", levels({ note: ["A tip"] })],
  ["a pack's translations", "play.draft", { ...levels({}), translations: { en: 1 } }],
  ["a result", "play.progress", { ...SOUND["play.progress"], other: { moves: "2" } }],
  ["a board's title", "recent", [{ id: "a", draft, title: ["T"] }]],
  ["an answer", "boards", [{ id: "a", name: "A", draft, answer: { ...answer, moves: [] } }]],
  ["a replay", "session", { ...SOUND.session, doc: { id: "a", draft, moves: [left(2)] } }],
]) {
  test(`a value is set aside if only ${name} cannot be read`, async ({ page }) => {
    await store(page, [[key, textOf(data)]]);
    await tour(page);
    expect(await setAside(page)).toEqual([[`mayan.${key}.unreadable`, textOf(data)]]);
  });
}

test("a daily puzzle whose date is damaged can still be won", async ({ page }) => {
  const source = { kind: "daily", date: "2027-99-04", game: "mayan" };
  await store(page, [["play.games", textOf([{ ...game, code: encode({ puzzle: TWO }), source }])]]);
  await challenge(page, TWO);
  await win(page, TWO);
  await expect(message(page)).not.toContainText("in a row");
});
