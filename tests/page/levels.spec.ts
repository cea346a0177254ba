import type { Page } from "@playwright/test";
import { daily, generate, type Puzzle, solve } from "mayan-puzzle";
import { button, expect, expectAccessible, expectBoard, open, showTab, test } from "./helpers";
import {
  CAMPAIGN,
  counter,
  drag,
  message,
  puzzleInAddress,
  rowsOf,
  TWO,
  title,
  visit,
  win,
} from "./play-helpers";

const level = (number: number) => CAMPAIGN.levels[number - 1]?.puzzle as Puzzle;
const tile = (page: Page, number: number) =>
  page.getByRole("dialog").getByRole("button", { name: `Level ${number} ·` });

test("a newcomer plays through the first chapter", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await showTab(page, "Play");
  await button(page, "Start the campaign").click();
  for (let number = 1; number <= 10; number++) {
    await expect(title(page)).toContainText(`Level ${number} ·`);
    if (number === 2) await button(page, "Hint").click();
    if (number === 2) await expect(message(page)).toContainText("Move the");
    await win(page, level(number));
    if (number === 10) await expect(message(page)).toContainText("Chapter complete");
    else await button(page, "Next level").click();
  }

  await button(page, "Levels").click();
  await expect(page.getByText("10 of 100 cleared")).toBeVisible();
  await expect(tile(page, 1)).toHaveAccessibleName(/cleared without help$/);
  await expect(tile(page, 2)).toHaveAccessibleName(/cleared$/);
  await expect(tile(page, 1).locator("canvas")).toBeVisible();
  await expectAccessible(page);

  await open(page);
  await showTab(page, "Play");
  await button(page, "Continue at level 11").click();
  await expectBoard(page, rowsOf(level(11)));
});

test("two tabs keep their own games and each other's progress", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, "?level=1");
  await visit(other, "?level=2");
  await win(other, level(2));
  await win(page, level(1));
  await page.reload();
  await expect(message(page)).toContainText("Cleared in");
  await button(other, "Levels").click();
  await expect(other.getByText("2 of 100 cleared")).toBeVisible();
});

test("a level in progress is resumed, and goes along to the other tabs", async ({ page }) => {
  const { moves } = solve(level(50));
  await open(page, { puzzle: TWO });
  await showTab(page, "Play");
  await button(page, "Levels").click();
  await page.getByRole("dialog").locator("summary").nth(4).click();
  await tile(page, 50).click();
  for (const move of moves.slice(0, 1)) await drag(page, move);
  await page.reload();
  await expect(counter(page)).toContainText(String(moves.length - 1));

  await showTab(page, "Edit");
  await expectBoard(page, rowsOf(level(50)));
  await button(page, "Bring mine back").click();
  await expectBoard(page, rowsOf(TWO));
});

test("an address opens the list of levels, or says that there is no such level", async ({
  page,
}) => {
  await page.goto("?level");
  await expect(tile(page, 1)).toBeFocused();
  await page.goto("?level=101");
  await expect(page.getByRole("alert")).toContainText("There is no level 101");
});

test("the daily puzzle is that of the date, and days in a row are counted", async ({ page }) => {
  const puzzleOf = async (date: string) => (await daily(date)).puzzles[0]?.puzzle as Puzzle;
  await page.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await visit(page, "?daily=2027-01-04");
  await win(page, await puzzleOf("2027-01-04"));
  await button(page, "Daily puzzle").click();
  await expect(title(page)).toHaveText("Daily · Tue, Jan 5");
  await win(page, await puzzleOf("2027-01-05"));
  await expect(message(page)).toContainText("2 days in a row");
  expect(new URL(page.url()).search).toBe("?daily=2027-01-05");

  await page.goto("?daily=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("not a real day");
});

test("a new puzzle has the chosen difficulty and game, and another follows it", async ({
  page,
}) => {
  await visit(page, "?level=1");
  await button(page, "New puzzle").click();
  await expect(page.getByLabel("Seed", { exact: true })).toBeHidden();
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByRole("dialog").getByRole("radio", { name: "Move the Box" }).check();
  await button(page, "Make a puzzle").click();
  await expect(title(page)).toHaveText("Medium puzzle");
  const first = puzzleInAddress(page);
  expect(first).toMatchObject({ rows: 9, verticalSwaps: true });
  await win(page, first);
  await button(page, "Another").click();
  await expect(counter(page)).toContainText("left");
  expect(puzzleInAddress(page).columns).not.toEqual(first.columns);
});

test("the generator's options give its puzzle, or say why there is none", async ({ page }) => {
  await visit(page, "?level=1");
  await button(page, "New puzzle").click();
  await page.getByText("More options").click();
  const fill = async (name: string, value: number) => {
    await page.getByRole("spinbutton", { name }).fill(String(value));
    await page.keyboard.press("Tab");
  };
  await fill("Shortest length", 2);
  await fill("Colours", 4);
  await fill("Blocks", 6);
  await fill("Seed", 7);
  await button(page, "Make a puzzle").click();
  await expect(page.getByRole("dialog")).toContainText("each colour needs at least three blocks");
  await expectAccessible(page);

  await fill("Blocks", 15);
  await button(page, "Make a puzzle").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const { puzzles } = await generate({ length: 2, colours: 4, blocks: 15, seed: 7 });
  expect(puzzleInAddress(page)).toEqual(puzzles[0]?.puzzle);
});
