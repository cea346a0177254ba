import { decode, encode } from "mayan-puzzle";
import { SAMPLE_MOVES, SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  button,
  cell,
  expect,
  expectBoard,
  open,
  SAMPLE,
  SAMPLE_ROWS,
  setEditing,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

test("a link opens at its step", async ({ page }) => {
  await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES, step: 1 });
  await expectBoard(page, ["....4", "..4.3", ".1134", "12232"]);
  await expect(page.getByRole("list", { name: "Solution" }).getByRole("listitem")).toHaveCount(3);
});

test("a link without moves spoils nothing, even where the board was solved", async ({ page }) => {
  await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES });
  await open(page, { puzzle: SAMPLE });
  await expect(button(page, "Solve")).toBeInViewport();
  await expect(page.getByRole("list", { name: "Solution" })).toHaveCount(0);
});

test("a damaged link says so, after a reload too", async ({ page }) => {
  await page.goto(`./#${encode({ puzzle: SIMPLE }).slice(0, -1)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.goto(`./#${encode({ puzzle: SIMPLE })}`);
  await expectBoard(page, SIMPLE_ROWS);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("./#%E0%A4%A");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expectBoard(page, SIMPLE_ROWS);
});

test("the address follows edits, seldom, and adds nothing to the history", async ({ page }) => {
  await page.clock.install();
  await open(page, { puzzle: SIMPLE });
  const entries = await page.evaluate(() => history.length);
  const opened = page.url();
  await setEditing(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await cell(page, 4, 0).dispatchEvent("click");
  await page.clock.runFor(200);
  await cell(page, 4, 1).dispatchEvent("click");
  await page.clock.runFor(300);
  expect(page.url()).toBe(opened);
  await page.clock.resume();
  await expect.poll(() => decode(page.url()).puzzle.columns[4]).toEqual([1, 1]);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  // No link can hold a floating block, so the address must stop naming the older board.
  await cell(page, 2, 3).click();
  await expect.poll(() => new URL(page.url()).hash).toBe("");
});

test("a reload keeps a draft, the editor and a replay's place", async ({ page }) => {
  await open(page, { puzzle: SAMPLE });
  await button(page, "Solve").click();
  await expect(page.getByRole("list", { name: "Solution" })).toBeVisible();
  await button(page, "Next move").click();
  await page.reload();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "1 of 3 moves played");

  await setEditing(page);
  await cell(page, 0, 3).click();
  await page.reload();
  await expectBoard(page, ["1...4", ...SAMPLE_ROWS.slice(1)]);
  await expect(button(page, "Settle")).toBeVisible();
});

test("opening a link can be undone, in a new tab too", async ({ page, context }) => {
  await open(page);
  await setEditing(page);
  await cell(page, 0, 3).click();
  const work = ["1...4", ...SAMPLE_ROWS.slice(1)];

  const other = await context.newPage();
  await open(other, { puzzle: SIMPLE });
  await expectBoard(other, SIMPLE_ROWS);
  await button(other, "Undo").click();
  await expectBoard(other, work);

  await page.goto(`./#${encode({ puzzle: SIMPLE })}`);
  await expectBoard(page, SIMPLE_ROWS);
  await page.keyboard.press("Control+z");
  await expectBoard(page, work);
});

test("Back returns to the link before", async ({ page }) => {
  await open(page, { puzzle: SAMPLE });
  await page.goto(`./#${encode({ puzzle: SIMPLE })}`);
  await expectBoard(page, SIMPLE_ROWS);
  await page.goBack();
  await expectBoard(page, SAMPLE_ROWS);
});
