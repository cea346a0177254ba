import {
  board,
  button,
  cell,
  expect,
  expectBoard,
  open,
  PHONE,
  SAMPLE_ROWS,
  setEditing,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

const rows = (page) => board(page).getByRole("row");

test("a chip is remembered, linkable and undoable", async ({ page, context, browser }) => {
  await open(page);
  await setEditing(page);
  await button(page, "Move the Box").click();
  await expect(rows(page)).toHaveCount(9);
  await expect(page).toHaveURL(/\?game=move-the-box$/);

  const later = await context.newPage();
  await open(later);
  await expect(button(later, "Move the Box")).toHaveAttribute("aria-pressed", "true");

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(rows(stranger)).toHaveCount(9);
  await stranger.close();

  await page.keyboard.press("Control+z");
  await expectBoard(page, SAMPLE_ROWS);
});

test("a link to an unknown game says so", async ({ page }) => {
  await open(page, undefined, "game=chess");
  await expect(page.getByRole("alert")).toContainText("“chess”");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("15 blocks go from a chip to an answer in 26 taps, with no scrolling", async ({ page }) => {
    await open(page);
    let taps = 0;
    const tap = async (target) => {
      await expect(target).toBeInViewport({ ratio: 1 });
      await target.tap();
      taps++;
    };
    await tap(button(page, "Edit"));
    await tap(button(page, "Move the Box"));
    // As a person would: drop the colour in hand wherever it comes next, then pick another.
    const left = [[], [1, 2, 2, 1, 2, 2], [4, 3, 4, 4, 1], [1, 3, 3], [3]];
    let colour = 1;
    while (left.flat().length > 0) {
      const x = left.findIndex((column) => column[0] === colour);
      if (x >= 0) {
        await tap(cell(page, x, 5));
        left[x].shift();
      } else {
        [colour] = left.find((column) => column.length > 0);
        await tap(page.getByRole("radio", { name: `colour ${colour},` }));
      }
    }
    await expectBoard(page, [".2.....", ".21....", ".14....", ".243...", ".233...", ".1413.."]);
    await tap(button(page, "Solve"));
    await expect(page.getByText("3 moves: proven shortest")).toBeInViewport();
    expect(taps).toBeLessThanOrEqual(26);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("the tallest board and Solve fit on one screen of any size", async ({ page }) => {
  await open(page, undefined, "game=panel-de-pon");
  for (const [width, height, leastCell] of [
    [320, 568, 24],
    [390, 664, 30],
    [390, 844, 44],
    [667, 375, 20],
    [768, 1024, 48],
    [1280, 720, 40],
  ]) {
    await page.setViewportSize({ width, height });
    for (const editing of [false, true]) {
      await setEditing(page, editing);
      await expect(board(page)).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, "Solve")).toBeInViewport({ ratio: 0.99 });
      expect((await cell(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(leastCell);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});
