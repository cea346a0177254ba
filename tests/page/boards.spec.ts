import { readFile } from "node:fs/promises";
import { SAMPLE_MOVES, SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  boardText,
  button,
  cell,
  expect,
  expectBoard,
  open,
  panel,
  paste,
  SAMPLE,
  SAMPLE_ROWS,
  setEditing,
  solution,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

const saved = (page) => page.getByRole("list", { name: "Saved" }).getByRole("listitem");

async function showBoards(page): Promise<void> {
  await button(page, "My boards").click();
}

async function replaceBy(page, name: string): Promise<void> {
  const before = await boardText(page);
  await button(page, name).click();
  await expect.poll(() => boardText(page)).not.toEqual(before);
}

async function save(page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Name for the open board" }).fill(name);
  await page.keyboard.press("Enter");
}

test("boards are saved, renamed, deleted, exported and imported", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await showBoards(page);
  await save(page, "first");
  await page.getByRole("textbox", { name: "Name of first" }).fill("<i>一</i>");
  await page.keyboard.press("Enter");

  await open(page, { puzzle: SAMPLE });
  await showBoards(page);
  await save(page, "second");
  const downloading = page.waitForEvent("download");
  await button(page, "Back up").click();
  const file = await (await downloading).path();

  await button(page, "Delete second").click();
  await button(page, "Undo: put back second").click();
  await expect(saved(page)).toHaveCount(2);
  await button(page, "Delete <i>一</i>").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore").click();
  await (await chooser).setFiles(file);
  await expect(page.getByText("1 board added to My boards; 1 already there")).toBeVisible();
  await button(page, "Open <i>一</i>").click();
  await expectBoard(page, SIMPLE_ROWS);

  await paste(page, (await readFile(file, "utf8")).replace("[[1,", "[[11,"));
  await expect(page.getByRole("alert")).toContainText("could not be read: board 1.");
});

test("two tabs keep their own boards, and share one list", async ({ page, context }) => {
  await open(page, { puzzle: SAMPLE });
  const other = await context.newPage();
  await open(other);
  await setEditing(page);
  await setEditing(other);
  await cell(page, 0, 3).click();
  await cell(other, 1, 3).click();
  await page.reload();
  await other.reload();
  await expectBoard(page, ["1...4", ...SAMPLE_ROWS.slice(1)]);
  await expectBoard(other, [".1..4", ...SAMPLE_ROWS.slice(1)]);

  await showBoards(page);
  await showBoards(other);
  await save(page, "mine");
  await save(other, "yours");
  await expect(saved(page)).toHaveCount(2);
  await expect(saved(other)).toHaveCount(2);

  // The other tab's unsaved work outlives that tab.
  const unsaved = ["11..4", ...SAMPLE_ROWS.slice(1)];
  await other.keyboard.press("Escape");
  await cell(other, 0, 3).click();
  await expectBoard(other, unsaved);
  await other.close();
  await page.getByRole("list", { name: "Recent" }).getByRole("button").first().click();
  await expectBoard(page, unsaved);
});

test("a board that Clear or Random replaced is still there after a reload", async ({ page }) => {
  for (const name of ["Clear", "Random"]) {
    await open(page, { puzzle: SIMPLE });
    await setEditing(page);
    await cell(page, 4, 0).click();
    await replaceBy(page, name);
    await replaceBy(page, "Random");
    await page.reload();
    await button(page, "My boards").click();
    const earlier = page.getByRole("list", { name: "Recent" });
    await earlier.getByRole("button").first().click();
    await expectBoard(page, ["11.11"]);
  }
});

test("a random board that was solved stays in Recent, with its answer", async ({ page }) => {
  await open(page);
  await setEditing(page);
  await replaceBy(page, "Random");
  const first = await boardText(page);
  await button(page, "Solve").click();
  await expect(panel(page)).toContainText("proven shortest");
  await setEditing(page);
  await replaceBy(page, "Random");
  await showBoards(page);
  await page.getByRole("list", { name: "Recent" }).getByRole("button").first().click();
  await expectBoard(page, first);
  await expect(panel(page)).toContainText("proven shortest");
});

test("Save keeps the answer, names the board, and from then on updates it", async ({ page }) => {
  await open(page);
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(3);
  await button(page, "Save").dblclick();
  await button(page, "Saved").click();
  await open(page, { puzzle: SIMPLE });
  await showBoards(page);
  await expect(saved(page)).toHaveCount(1);
  await button(saved(page), "Open Board 1").click();
  await expect(panel(page)).toContainText("Solved in 3 moves");

  await setEditing(page);
  await button(page, "Mirror").click();
  await setEditing(page, false);
  await expect(page.locator(".caption")).toHaveText("Board 1");
  await button(page, "Save").click();
  await expect(page.getByText("Updated “Board 1”")).toBeVisible();
  await button(page, "Undo").click();
  await showBoards(page);
  await expect(saved(page)).toHaveCount(1);
  await button(saved(page), "Open Board 1").click();
  await expectBoard(page, SAMPLE_ROWS);
});

test("a double click deletes one board, and each deletion has its own Undo", async ({ page }) => {
  await open(page);
  await showBoards(page);
  for (const name of ["a", "b", "c"]) await save(page, name);
  const last = await button(page, "Delete c").boundingBox();
  await button(page, "Delete a").dblclick();
  await button(page, "Delete b").click();
  expect(await button(page, "Delete c").boundingBox()).toEqual(last);
  for (const name of ["b", "a"]) await button(page, `Undo: put back ${name}`).click();
  await page.reload();
  await showBoards(page);
  const names = saved(page).getByRole("textbox");
  await expect(names).toHaveCount(3);
  expect(await names.evaluateAll((all) => all.map(({ value }) => value))).toEqual(["a", "b", "c"]);
});

test("persistence is asked for once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await open(page, { puzzle: SIMPLE });
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(1);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await button(page, "Save").click();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a backup carries boards, progress and packs, and adds to what is there", async ({
  page,
  browser,
}) => {
  const pack = { format: "mayan-pack", version: 1, title: "P", levels: [{ puzzle: SIMPLE }] };
  const put = (target, values) =>
    target.evaluate((values) => {
      for (const [key, data] of Object.entries(values)) {
        localStorage.setItem(`mayan.${key}`, JSON.stringify({ v: 1, data }));
      }
    }, values);
  await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES });
  await put(page, {
    "play.progress": { a: { moves: 2, unaided: false }, b: { moves: 1, unaided: true } },
    "play.packs": [
      { id: "p", pack },
      { id: "trial", pack: { ...pack, title: "Tried there" } },
    ],
    "contest.program": "int main() {}",
  });
  await button(page, "Save").click();
  await showBoards(page);
  const downloading = page.waitForEvent("download");
  await button(page, "Back up").click();
  const text = await readFile(await (await downloading).path(), "utf8");

  const other = await browser.newPage();
  await open(other, { puzzle: SIMPLE });
  // Every browser gives the pack that is being tried out the same id.
  const trial = { id: "trial", pack: { ...pack, title: "Tried here" } };
  await put(other, {
    "play.packs": [trial],
    "play.progress": { a: { moves: 3, unaided: true } },
    "contest.program": "// mine",
  });
  await paste(other, text);
  await expect(other.getByText("Restored too: progress, packs.")).toBeVisible();
  await expect(other.getByText("since another is here already: the program")).toBeVisible();
  const dataAt = (key) =>
    other.evaluate((key) => JSON.parse(localStorage[key]).data, `mayan.${key}`);
  expect(await dataAt("play.progress")).toEqual({
    a: { moves: 2, unaided: true },
    b: { moves: 1, unaided: true },
  });
  expect(await dataAt("play.packs")).toEqual([trial, { id: "p", pack }]);
  expect(await dataAt("contest.program")).toBe("// mine");
  await showBoards(other);
  await button(saved(other), "Open Board 1").click();
  await expect(solution(other)).toHaveCount(3);
  await other.close();
});

test("opening a board's link leaves its answer in Recent", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(1);
  await open(page, { puzzle: SIMPLE });
  await expect(solution(page)).toHaveCount(0);
  await button(page, "My boards").click();
  await page.getByRole("list", { name: "Recent" }).getByRole("button").click();
  await expect(solution(page)).toHaveCount(1);
});

test("a saved board that is opened again makes no copy, and keeps its answer", async ({ page }) => {
  await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES });
  await button(page, "Save").click();
  await open(page, { puzzle: SAMPLE });
  await button(page, "Saved").click();
  await showBoards(page);
  await expect(saved(page)).toHaveCount(1);
  await button(saved(page), "Open Board 1").click();
  await expect(solution(page)).toHaveCount(3);
});

test("a backup or a pack that is too large is refused by its own limit", async ({ page }) => {
  const choose = async (name, text) => {
    const choosing = page.waitForEvent("filechooser");
    await button(page, name).click();
    const file = { name: "large.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await (await choosing).setFiles(file);
  };
  await open(page);
  await showBoards(page);
  await choose("Restore", '{"format":"mayan-boards","version":1,"boards":[]}'.padEnd(17 * 2 ** 20));
  await expect(page.getByRole("alert")).toContainText("at most 16 MiB");
  await page.goto("?levels");
  await button(page, "Packs").click();
  await choose("Open a pack file", '{"format":"mayan-pack"}'.padEnd(2 ** 21));
  await expect(page.getByRole("alert")).toContainText(" 1 MiB");
});
