// The three places, and the browser's Back between them and out of dialogs.

import { decode } from "mayan-puzzle";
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
  await open(page, { puzzle: SAMPLE });
  await button(page, "Settings").click();
  await button(dialog(page), "Close").click();
  await paste(page, "aa.a.");
  await expect.poll(() => decode(page.url()).puzzle.columns).toEqual(SIMPLE.columns);
  await goTo(page, "Contest");
  await page.goBack();
  await expectBoard(page, SIMPLE_ROWS);
  await page.goBack();
  await expectBoard(page, SAMPLE_ROWS);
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
