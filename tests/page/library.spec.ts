import { readFile } from "node:fs/promises";
import { SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  button,
  cell,
  expect,
  expectBoard,
  open,
  paste,
  SAMPLE,
  SAMPLE_ROWS,
  showTab,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

const saved = (page) => page.getByRole("list", { name: "Saved" }).getByRole("listitem");

async function openLibrary(page): Promise<void> {
  await showTab(page, "Edit");
  await button(page, "My boards").click();
}

async function save(page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Name for the present board" }).fill(name);
  await button(page, "Save").click();
}

test("boards are saved, renamed, deleted, exported and imported", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await openLibrary(page);
  await save(page, "first");
  await page.getByRole("textbox", { name: "Name of first" }).fill("<i>一</i>");
  await page.keyboard.press("Enter");

  await open(page, { puzzle: SAMPLE });
  await openLibrary(page);
  await save(page, "second");
  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = await (await downloading).path();

  await button(page, "Delete second").click();
  await button(page.getByRole("dialog"), "Undo").click();
  await expect(saved(page)).toHaveCount(2);
  await button(page, "Delete <i>一</i>").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles(file);
  await expect(page.getByText("1 board added to My boards; 1 already there")).toBeVisible();
  await button(page, "Open <i>一</i>").click();
  await expectBoard(page, SIMPLE_ROWS);

  await paste(page, (await readFile(file, "utf8")).replace("[[1,", "[[11,"));
  await expect(page.getByRole("alert")).toContainText("could not be read: 1.");
});

test("two tabs keep their own boards, and share one list", async ({ page, context }) => {
  await open(page, { puzzle: SAMPLE });
  const other = await context.newPage();
  await open(other);
  await showTab(page, "Edit");
  await showTab(other, "Edit");
  await cell(page, 0, 3).click();
  await cell(other, 1, 3).click();
  await page.reload();
  await other.reload();
  await expectBoard(page, ["1...4", ...SAMPLE_ROWS.slice(1)]);
  await expectBoard(other, [".1..4", ...SAMPLE_ROWS.slice(1)]);

  await openLibrary(page);
  await openLibrary(other);
  await save(page, "mine");
  await save(other, "yours");
  await expect(saved(page)).toHaveCount(2);
  await expect(saved(other)).toHaveCount(2);

  // The other tab's unsaved work outlives that tab.
  await other.close();
  await page.getByRole("list", { name: "Recently edited" }).getByRole("button").first().click();
  await expectBoard(page, [".1..4", ...SAMPLE_ROWS.slice(1)]);
});

test("a board that Clear or Random replaced is still there after a reload", async ({ page }) => {
  for (const name of ["Clear", "Random"]) {
    await open(page, { puzzle: SIMPLE });
    await showTab(page, "Edit");
    await cell(page, 4, 0).click();
    await button(page, name).click();
    await button(page, "Random").click();
    await page.reload();
    await button(page, "My boards").click();
    const earlier = page.getByRole("list", { name: "Recently edited" });
    await earlier.getByRole("button").first().click();
    await expectBoard(page, ["11.11"]);
  }
});
