import { daily, generate, type Puzzle, solve } from "mayan-puzzle";
import {
  button,
  expect,
  expectAccessible,
  expectBoard,
  goTo,
  open,
  PHONE,
  solution,
  test,
} from "./helpers";
import {
  challenge,
  counter,
  drag,
  fromMenu,
  level,
  message,
  puzzleInAddress,
  rowsOf,
  stone,
  TWO,
  title,
  visit,
  visitMap,
  win,
} from "./play-helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const dailyOf = async (date: string) => (await daily(date)).puzzles[0]?.puzzle as Puzzle;

test("a newcomer lands in level 1, finishes a chapter, and returns to Continue", async ({
  page,
}) => {
  await open(page);
  await goTo(page, "Play");
  await expect(page.getByRole("gridcell", { name: "hinted" })).toHaveCount(1);
  for (let number = 1; number <= 10; number++) {
    await expect(title(page)).toContainText(`Level ${number} ·`);
    if (number === 2) await button(page, "Hint").click();
    if (number === 2) await expect(message(page)).toContainText("Move the");
    await win(page, level(number));
    if (number < 10) await button(page, "Next level").click();
  }
  await expect(page.getByRole("heading", { name: "Chapter complete Swap" })).toBeVisible();
  await expect(page.getByRole("img", { name: "9 of 10 stars" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next chapter").click();
  await expect(button(page, "Show the example again")).toBeVisible();

  await button(page, "Levels").click();
  await expect(page.getByText("10 of 100 cleared")).toBeVisible();
  await expect(stone(page, 1)).toHaveAccessibleName(/cleared without help$/);
  await expect(stone(page, 2)).toHaveAccessibleName(/cleared$/);
  await expect(stone(page, 11)).toBeInViewport();
  await expect(button(page, /^Continue/)).toBeFocused();
  await expectAccessible(page);

  // A mere look at a later level does not move Continue.
  await stone(page, 95).click();
  await expect(title(page)).toContainText("Level 95");
  await page.goBack();
  await button(page, "Leave the game").click();
  await goTo(page, "Play");
  await button(page, "Continue Level 11 · Dew").click();
  await expectBoard(page, rowsOf(level(11)));
});

test("an idea is shown until it has been used, wherever the player first meets it", async ({
  page,
}) => {
  await challenge(page, TWO);
  await expect(message(page)).toContainText("Drag a block");
  await win(page, TWO);
  await challenge(page, { ...TWO, limit: 4 });
  await expect(message(page)).toHaveText("Clear the board in 4 moves or fewer.");

  await visit(page, "?level=22");
  await expect(message(page)).toContainText("the blocks above fall");
  await win(page, level(22));
  await button(page, "Next level").click();
  await expect(title(page)).toContainText("Level 23");
  await expect(message(page)).toBeEmpty();
});

test("an answer that Solve has shown earns no star", async ({ page }) => {
  await visit(page, "?level=3");
  await fromMenu(page, "Open in Solve");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(2);
  await visit(page, "?level=3");
  await win(page, level(3));
  await expect(message(page)).toContainText("No star");
  await button(page, "Levels").click();
  await expect(stone(page, 3)).toHaveAccessibleName(/cleared$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Next level or Retry asks for no hint, wherever it lands", async ({
    page,
  }) => {
    const doubleTap = async (name: string) => {
      const { width = 0 } = (await button(page, name).boundingBox()) ?? {};
      await button(page, name).dblclick({ position: { x: width - 12, y: 28 } });
    };
    await visit(page, "?level=1");
    await win(page, level(1));
    await doubleTap("Next level");
    await drag(page, { x: 2, y: 0, dir: "left" });
    await doubleTap("Retry");
    await expect(page.locator(".play-message")).not.toContainText(/Thinking|Move the/);
    await win(page, level(2));
    await expect(message(page)).toContainText("The star is yours");
  });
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

test("a level in progress is resumed, and Solve keeps its own board", async ({ page }) => {
  const { moves } = solve(level(50));
  await open(page, { puzzle: TWO });
  await goTo(page, "Play");
  await button(page, "Levels").click();
  await stone(page, 50).click();
  for (const move of moves.slice(0, 1)) await drag(page, move);
  await page.reload();
  await expect(counter(page)).toContainText(String(moves.length - 1));

  await button(page, "Levels").click();
  await expect(button(page, /^Continue/)).toContainText("Level 50");
  await button(page, "Leave the game").click();
  await expectBoard(page, rowsOf(TWO));
});

test("a level that arrives as a bare board is still that level", async ({ page }) => {
  await challenge(page, level(7));
  await expect(title(page)).toContainText("Level 7 ·");
});

test("today's daily counts as that when it arrives as a bare board", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  const puzzle = await dailyOf("2027-01-04");
  await challenge(page, puzzle);
  await expect(title(page)).toHaveText("Daily · Mon, Jan 4");
  await win(page, puzzle);
  await button(page, "Levels").click();
  await expect(button(page, "Daily puzzle")).toHaveAccessibleDescription(/cleared/);
});

test("an address that names no level says so, until the player moves on", async ({ page }) => {
  await page.goto("?level=101");
  await expect(page.getByRole("alert")).toContainText("There is no level 101");
  await button(page, "Levels").click();
  await expect(stone(page, 1)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("?daily=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("not a real day");
});

test("the calendar shows days in a row, and the result gives no move away", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await visit(page, "?daily=2027-01-04");
  await win(page, await dailyOf("2027-01-04"));
  await button(page, "Calendar").click();
  await expect(button(page, "Mon, Jan 4, cleared without help")).toBeVisible();
  await expect(button(page, "Wed, Jan 6")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Play today’s").click();
  await expect(title(page)).toHaveText("Daily · Tue, Jan 5");

  const puzzle = await dailyOf("2027-01-05");
  const { moves } = solve(puzzle);
  for (const move of moves.slice(0, 1)) await drag(page, move);
  await button(page, "Restart").click();
  await win(page, puzzle);
  await expect(message(page)).toContainText("2 days in a row");
  await button(page, "Share result").click();
  await expect(page.getByLabel("Your result")).toHaveValue(
    [
      "Mayan daily · 2027-01-05",
      "🟥🟩⭐",
      `2 tries · ${moves.length} moves · no help`,
      "🔥 2 days in a row",
      new URL("?daily=2027-01-05", page.url()).href,
    ].join("\n"),
  );
});

test("?daily is always today's, and a shared daily is its own day's", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23));
  await visit(page, "?daily");
  await fromMenu(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  await page.clock.setFixedTime(new Date(2027, 0, 6, 23));
  await page.reload();
  await expect(title(page)).toHaveText("Daily · Wed, Jan 6");
  await win(page, await dailyOf("2027-01-06"));
  await visit(page, link);
  await expect(title(page)).toHaveText("Daily · Tue, Jan 5");
  await win(page, await dailyOf("2027-01-05"));
  await expect(message(page)).toContainText("2 days in a row");

  await button(page, "Levels").click();
  await expect(button(page, "Daily puzzle")).toHaveAccessibleDescription(/cleared/);
  await page.clock.setFixedTime(new Date(2027, 0, 7, 8));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Daily puzzle")).toHaveAccessibleDescription(/waiting/);
});

test("a new puzzle has the chosen difficulty and game, and another follows it", async ({
  page,
}) => {
  await visitMap(page);
  await button(page, "New puzzle").click();
  await expect(page.getByLabel("Seed", { exact: true })).toBeHidden();
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByRole("dialog").getByRole("radio", { name: "Move the Box" }).check();
  await button(page, "Make a puzzle").click();
  await expect(title(page)).toHaveText("Medium puzzle");
  const first = puzzleInAddress(page);
  expect(first).toMatchObject({ rows: 9, verticalSwaps: true });
  await win(page, first);

  await fromMenu(page, "New puzzle");
  await page.getByText("More options").click();
  await page.getByRole("spinbutton", { name: "Colours" }).fill("9");
  await page.getByRole("spinbutton", { name: "Blocks" }).fill("6");
  await button(page, "Make a puzzle").click();
  await expect(page.getByRole("dialog")).toContainText("No such puzzle");
  await button(page, "Close").click();
  await button(page, "Another").click();
  await expect(counter(page)).toContainText("left");
  await expect(title(page)).toHaveText("Medium puzzle");
  expect(puzzleInAddress(page).columns).not.toEqual(first.columns);
});

test("the generator's options give its puzzle, or say why there is none", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visitMap(page);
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
  await expect(button(page, "Make a puzzle")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await fill("Blocks", 15);
  await button(page, "Make a puzzle").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const { puzzles } = await generate({ length: 2, colours: 4, blocks: 15, seed: 7 });
  expect(puzzleInAddress(page)).toEqual(puzzles[0]?.puzzle);
});
