import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { encodePack, type Pack, type Puzzle, readPack, toDraft } from "mayan-puzzle";
import { button, expect, expectAccessible, open, paste, test } from "./helpers";
import { fromMenu, message, TWO, title, visit, visitMap, win } from "./play-helpers";

const ONE: Puzzle = { columns: [[2], [2], [], [2], []], limit: 1 };
const MARKUP = '<img src=x onerror="alert(1)"> & <b>bold</b>';
const PACK: Pack = {
  format: "mayan-pack",
  version: 1,
  title: MARKUP,
  author: MARKUP,
  levels: [
    { title: MARKUP, note: MARKUP, puzzle: ONE },
    { title: "Second", puzzle: TWO },
  ],
};

async function keepBoards(page: Page, boards: Record<string, Puzzle | number[][]>): Promise<void> {
  const data = Object.entries(boards).map(([name, board]) => {
    const draft = Array.isArray(board) ? { cells: board } : toDraft(board);
    const rules = { goal: "shortest", equalSwaps: true, verticalSwaps: false };
    return { id: name, name, draft: { ...draft, ...rules } };
  });
  await page.addInitScript(
    (text) => location.protocol === "http:" && localStorage.setItem("mayan.boards", text),
    JSON.stringify({ v: 1, data }),
  );
}

async function chooseFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a pack file").click();
  const file = { name: "pack.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

test("saved boards become a pack that is ordered, verified and published", async ({ page }) => {
  await keepBoards(page, {
    Two: TWO,
    One: ONE,
    Mirror: { columns: [[], [5], [], [5], [5]], limit: 1 },
    Tight: { columns: [[3], [], [3], [], [3]], limit: 1 },
    Floating: [[0, 1]],
  });
  await visitMap(page);
  await button(page, "Packs").click();
  await button(page, "Make a pack").click();
  await page.getByLabel("Title", { exact: true }).fill("Première 关卡");
  await page.getByLabel("Author").fill("Ix Chel");
  await button(page, "Add my boards (4)").click();
  await expect(page.getByText("Left out, being empty or invalid: Floating.")).toBeVisible();
  await button(page, "Move level 1 down").press("Enter");
  await expect(button(page, "Move level 2 down")).toBeFocused();

  await button(page, "Verify all").click();
  await expect(page.getByText("Needs a look: 1 cannot be won, 1 duplicate.")).toBeVisible();
  const rows = page.getByRole("list", { name: "Levels of the pack" }).getByRole("listitem");
  await expect(rows).toContainText([
    "shortest 1 · unique",
    "limit 3 · shortest 2",
    "duplicate of level 1",
    "cannot be won: needs 2 moves",
  ]);
  await expectAccessible(page);
  await button(page, "Set limits to the shortest").click();
  await expect(button(page, "Add my boards (0)")).toBeVisible();
  await expect(page.locator(".toast")).toContainText("Undo");
  await button(page, "Remove level 3").click();
  // That Undo would take the removal back too.
  expect(await page.locator(".toast").count()).toBe(0);
  await expect(rows.first()).not.toContainText("shortest");

  await page.reload();
  await button(page, "Packs").click();
  await button(page, "Go on with your pack").click();
  await button(page, "Verify all").click();
  await expect(page.getByText("Verified 3 levels")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Save file").click();
  const pack = readPack(readFileSync(await (await download).path(), "utf8"));
  expect(pack).toMatchObject({ title: "Première 关卡", author: "Ix Chel" });
  expect(pack.levels.map((level) => `${level.title} ${level.puzzle.limit}`)).toEqual([
    "One 1",
    "Two 2",
    "Tight 2",
  ]);
  const link = await page.getByLabel("Pack link").inputValue();
  expect(readPack(link)).toEqual(pack);
  await visit(page, link);
  await expect(title(page)).toHaveText("Level 1 · One");
});

test("a pack's link opens in the level player, with progress, and its titles stay text", async ({
  page,
}) => {
  const link = `?pack#${encodePack(PACK)}`;
  await visit(page, link);
  await expect(title(page)).toHaveText(`Level 1 · ${MARKUP}`);
  await expect(message(page)).toHaveText(MARKUP);
  await win(page, ONE);

  await visit(page, link);
  await expect(title(page)).toHaveText("Level 2 · Second");
  await fromMenu(page, "This pack’s levels");
  await expect(page.getByRole("dialog", { name: MARKUP })).toContainText("1 of 2 cleared");
  await expectAccessible(page);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await button(page, "Close").click();
  await win(page, TWO);
  await expect(message(page)).toContainText("You have cleared every level!");

  await button(page, "Play on").click();
  await expect(button(page, /^Start/)).toContainText("Level 1 · Maize");
  await button(page, "Packs").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/2 of 2 cleared/]);
  await expectAccessible(page);
});

test("a pack opens from a file or a paste, and a faulty one says what is wrong", async ({
  page,
}) => {
  await visitMap(page);
  await button(page, "Packs").click();
  await chooseFile(page, "hello");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a pack");
  const levels = [PACK.levels[0], { title: "Odd", puzzle: { columns: [[1, 11]] } }];
  await chooseFile(page, JSON.stringify({ ...PACK, levels }));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Level 2:");
  await chooseFile(page, JSON.stringify(PACK));
  await expect(title(page)).toHaveText(`Level 1 · ${MARKUP}`);

  await open(page);
  await paste(page, JSON.stringify({ ...PACK, levels: PACK.levels.slice(1) }));
  await expect(title(page)).toHaveText("Level 1 · Second");
});

test("a link that is cut short is called damaged", async ({ page }) => {
  await page.goto(`?pack#${encodePack(PACK).slice(0, -5)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a pack is begun from the list of boards, and tried out", async ({ page }) => {
  await keepBoards(page, { One: ONE, Two: TWO });
  await open(page);
  await button(page, /My boards/).click();
  await button(page, "Make a pack").click();
  await button(page, "Add my boards (2)").click();
  await button(page, "Try it").click();
  await win(page, ONE);
  await button(page, "Next level").click();
  await expect(title(page)).toHaveText("Level 2 · Two");
});

test("a double click on a bin removes one level, and every removed level can be put back", async ({
  page,
}) => {
  await keepBoards(page, { One: ONE, Two: TWO, Three: { columns: [[3], [], [3], [3]] } });
  await visitMap(page);
  await button(page, "Packs").click();
  await button(page, "Make a pack").click();
  await button(page, "Add my boards (3)").click();
  const titles = () =>
    page
      .getByLabel(/^Title of level/)
      .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  await button(page, "Remove level 1").dblclick();
  await expect.poll(titles).toEqual(["Two", "Three"]);
  await button(page, "Remove level 2").click();
  await button(page, "Remove level 1").click();
  for (const name of ["Three", "One", "Two"]) await button(page, `Put back ${name}`).click();
  await expect.poll(titles).toEqual(["One", "Two", "Three"]);
});

test("editing a pack sets the draft aside, and two versions of a pack differ in the list", async ({
  page,
}) => {
  await keepBoards(page, { One: ONE });
  for (const note of ["old", "new"]) {
    const levels = [{ title: "", note, puzzle: TWO }];
    await visit(page, `?pack#${encodePack({ ...PACK, title: "Gift", levels })}`);
  }
  await button(page, "Levels").click();
  await button(page, "Packs").click();
  await expect(page.getByRole("list", { name: "Packs" }).getByRole("listitem")).toContainText([
    "version 2 of 2",
    "version 1 of 2",
  ]);
  await button(page, "Make a pack").click();
  await page.getByLabel("Title", { exact: true }).fill("Mine");
  await button(page, "Add my boards (1)").click();
  await button(page, "Close").click();

  await button(page, "Packs").click();
  await button(page, "Edit a copy of Gift").first().click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Gift");
  await expect(page.getByText("kept under Packs")).toBeVisible();
  await visitMap(page);
  await button(page, "Packs").click();
  await button(page, "Mine Draft of 1 level").click();
  await expect(page.getByLabel("Title of level 1")).toHaveValue("One");
});

test("a removed pack stays removed after Back and a reload, and its long names fit", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const levels = [{ title: "W".repeat(200), chapter: "M".repeat(200), puzzle: ONE }];
  await visit(page, `?pack#${encodePack({ ...PACK, title: "Gift", levels })}`);
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
  await fromMenu(page, "This pack’s levels");
  const heading = page.getByRole("heading", { name: "Chapter 1" });
  await expect(heading).toBeInViewport({ ratio: 1 });
  expect(await heading.evaluate((each) => each.scrollWidth <= each.clientWidth)).toBe(true);
  await button(page, "Close").click();

  await button(page, "Levels").click();
  await button(page, "Packs").click();
  await button(page, "Remove Gift").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(title(page)).toContainText("Level 1 · WWW");
  await page.reload();
  await button(page, "Levels").click();
  await button(page, "Packs").click();
  await expect(button(page, "Make a pack")).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(0);
});
