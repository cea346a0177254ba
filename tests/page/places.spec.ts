// The three places, and the browser's Back between them and out of dialogs.

import { decode, encode } from "mayan-puzzle";
import { SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  button,
  expect,
  expectBoard,
  goTo,
  open,
  paste,
  SAMPLE,
  SAMPLE_ROWS,
  solution,
  test,
} from "./helpers";
import { fromMenu, level, stone, title, visit, visitMap, win } from "./play-helpers";

test.use({ reducedMotion: "reduce" });

const dialog = (page) => page.getByRole("dialog");
const back = (page) => page.evaluate(() => history.back());

test("Back and Forward go between the places, and Solve keeps its answer", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(1);
  await goTo(page, "Contest");
  await expect(page).toHaveURL(/\?contest$/);
  await expect(button(page, "Run tests")).toBeVisible();
  await goTo(page, "Play");
  await expect(button(page, "Hint")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Run tests")).toBeVisible();
  await page.goBack();
  await expectBoard(page, SIMPLE_ROWS);
  await expect(solution(page)).toHaveCount(1);
  await page.goForward();
  await expect(button(page, "Run tests")).toBeVisible();
});

test("Back closes a dialog and does nothing else", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  for (const name of ["Share", "My boards", "Settings"]) {
    await button(page, name).click();
    await expect(dialog(page)).toBeVisible();
    await back(page);
    await expect(dialog(page)).toHaveCount(0);
    await expectBoard(page, SIMPLE_ROWS);
  }
});

test("a dialog that was closed costs no press of Back", async ({ page }) => {
  await page.goto("./?contest");
  await goTo(page, "Solve");
  for (let times = 0; times < 2; times++) {
    await button(page, "Settings").click();
    await button(dialog(page), "Close").click();
  }
  await back(page);
  await expect(page).toHaveURL(/\?contest$/);
});

test("a board opened after a dialog is still there on the way back", async ({ page }) => {
  await page.goto("./?learn");
  await goTo(page, "Solve");
  await button(page, "Settings").click();
  await button(dialog(page), "Close").click();
  await paste(page, "aa.a.");
  await expect.poll(() => decode(page.url()).puzzle.columns).toEqual(SIMPLE.columns);
  await goTo(page, "Contest");
  await page.goBack();
  await expectBoard(page, SIMPLE_ROWS);
  await back(page);
  await expect(page).toHaveURL(/\?learn$/);
});

test("a level in which Menu was opened is no extra stop, back or forward", async ({ page }) => {
  await page.goto("./?contest");
  await goTo(page, "Play");
  await button(page, "Menu").click();
  await button(dialog(page), "Close").click();
  await win(page, level(1));
  await button(page, "Next level").click();
  await button(page, "Levels").click();
  await expect(stone(page, 1)).toBeVisible();

  await back(page);
  await expect(title(page)).toContainText("Level 2");
  await back(page);
  await expect(button(page, "Run tests")).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(title(page)).toContainText("Level 2");
  await page.evaluate(() => history.forward());
  await expect(stone(page, 1)).toBeVisible();
});

test("a phone's first screen offers Solve, Open and Save", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page);
  for (const name of ["Solve", "Open", "Save", "Share"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  const before = await button(page, "Solve").boundingBox();
  await button(page, "Solve").click();
  await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
  expect(await button(page, "Solve").boundingBox()).toEqual(before);
});

test("Back from another board in Solve finds the first with its name and answer", async ({
  page,
}) => {
  await open(page, { puzzle: SIMPLE });
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(1);
  await button(page, "Save").click();
  await goTo(page, "Play");
  await fromMenu(page, "Open in Solve");
  await expect(page.locator(".caption")).toContainText("Level 1");
  await page.goBack();
  await expect(title(page)).toContainText("Level 1");
  await page.goBack();
  await expectBoard(page, SIMPLE_ROWS);
  await expect(solution(page)).toHaveCount(1);
  await expect(button(page, "Saved")).toBeVisible();
  await expect(page.getByText("The link replaced")).toHaveCount(0);
});

test("a notice stays out of other places, and of dialogs that open later", async ({ page }) => {
  await page.goto("./?game=chess");
  await expect(page.getByRole("alert")).toContainText("chess");
  await goTo(page, "Contest");
  await expect(button(page, "Run tests")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  for (const leave of [() => button(page, "My boards").click(), () => goTo(page, "Play")]) {
    await open(page, { puzzle: SIMPLE });
    await button(page, /^Saved?$/).click();
    await expect(page.locator(".toast")).toBeVisible();
    await leave();
    await expect(dialog(page).or(title(page))).toBeVisible();
    // It is counted at once, since in time it would go by itself.
    expect(await page.locator(".toast").count()).toBe(0);
  }
});

test("a dialog that loads late does not open over another place", async ({ page }) => {
  await open(page);
  const held: (() => Promise<void>)[] = [];
  await page.route("**/SettingsDialog-*.js", (route) => held.push(() => route.continue()));
  await button(page, "Settings").click();
  await expect.poll(() => held.length).toBe(1);
  await goTo(page, "Contest");
  await Promise.all([page.waitForResponse("**/SettingsDialog-*.js"), held[0]?.()]);
  await button(page, "How it works").click();
  await expect(page.getByRole("dialog", { name: "How it works" })).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(1);
});

test("Help leads to the lesson without a reload, so that Undo still works", async ({ page }) => {
  await page.goto(`./#${encode({ puzzle: SAMPLE })}`);
  await expectBoard(page, SAMPLE_ROWS);
  await paste(page, "aa.a.");
  await expectBoard(page, SIMPLE_ROWS);
  await button(page, "How it works").click();
  await dialog(page)
    .getByRole("link", { name: /lesson/ })
    .click();
  await expect(page).toHaveTitle(/fast solution/);
  await expect(dialog(page)).toHaveCount(0);
  await goTo(page, "Solve");
  await expectBoard(page, SIMPLE_ROWS);
  await page.keyboard.press("Control+z");
  await expectBoard(page, SAMPLE_ROWS);
});

test("the keyboard's focus waits for a place or a puzzle that is on its way", async ({ page }) => {
  await visit(page, "?level=1");
  await page.keyboard.press("Tab");
  await button(page, "Menu").press("Enter");
  await button(page, "Open in Solve").press("Enter");
  await expect(button(page, "Solve")).toBeFocused();

  await visitMap(page);
  await page.keyboard.press("Tab");
  await button(page, "Daily puzzle").press("Enter");
  await button(page, "Play today’s").press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("?, M and Help work on the map too", async ({ page }) => {
  await visitMap(page);
  await expect(button(page, "Turn sound off")).toBeVisible();
  await page.keyboard.press("m");
  await expect(button(page, "Turn sound on")).toBeVisible();
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("These keys");
  await button(page, "Close").click();
  await button(page, "How it works").click();
  await expect(dialog(page)).toContainText("Cascade");
});

test("a map that cannot be fetched says so, and is not for ever on its way", async ({ page }) => {
  await page.route("**/MapScreen-*.js", (route) => route.abort());
  await visit(page, "?level=1");
  await button(page, "Levels").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(stone(page, 1)).toBeVisible();
});

test("Solve offers no board to someone who has one, and no game that cannot be won", async ({
  page,
}) => {
  await open(page);
  await expect(button(page, "Start from a screenshot")).toBeVisible();
  await paste(page, "aa...");
  await expect(button(page, "Start from a screenshot")).toHaveCount(0);
  await expect(button(page, "Play this board")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByText("No solution", { exact: true })).toBeVisible();
  await expect(button(page, "Play this board")).toHaveCount(0);
});
