import { SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  boardText,
  button,
  cell,
  expect,
  expectBoard,
  open,
  PHONE,
  panel,
  SAMPLE,
  SAMPLE_ROWS,
  setEditing,
  showRules,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

const choose = (page, name) => page.getByRole("radio", { name }).check();

async function edit(page, puzzle): Promise<void> {
  await open(page, { puzzle });
  await setEditing(page);
}

async function middle(page, x: number, y: number): Promise<{ x: number; y: number }> {
  const box = await cell(page, x, y).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("the mouse paints and erases, and a stroke is undone as one", async ({ page }) => {
  await edit(page, SIMPLE);
  await expect(page.getByRole("radiogroup", { name: "Colour" }).getByRole("radio")).toHaveCount(11);
  await choose(page, "colour 10");
  await cell(page, 0, 1).dragTo(cell(page, 4, 1));
  await expectBoard(page, ["XXXXX", "11.1."]);
  await cell(page, 0, 1).click();
  await cell(page, 1, 1).click({ button: "right" });
  await choose(page, "Eraser");
  await cell(page, 0, 0).click();
  await expectBoard(page, ["..XXX", ".1.1."]);
  for (let times = 0; times < 4; times++) await button(page, "Undo").click();
  await expectBoard(page, SIMPLE_ROWS);
  await button(page, "Redo").click();
  await expectBoard(page, ["XXXXX", "11.1."]);
});

test("the keyboard alone draws a board and solves it", async ({ page }) => {
  await open(page, { puzzle: { columns: [[], [], [], [], []] } });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await press(key);
    }
    throw new Error("the Tab key never got there");
  };
  await tabTo(cell(page, 0, 0));
  await press(
    "3",
    "ArrowRight",
    "Enter",
    "ArrowUp",
    "0",
    "Delete",
    "PageDown",
    "End",
    "ArrowLeft",
    "3",
  );
  await expectBoard(page, ["33.3."]);
  await expect(page.locator("#announcer")).toHaveText(/colour 3, red pyramid at \(3, 0\)/);
  await tabTo(button(page, "Solve"));
  await press("Enter");
  await expect(page.getByRole("list", { name: "Solution" })).toBeVisible();
  await press("ArrowRight");
  await expectBoard(page, []);
});

test("a floating block is marked and settled in one click", async ({ page }) => {
  await edit(page, SIMPLE);
  await choose(page, "colour 2");
  await cell(page, 2, 3).click();
  await expect(cell(page, 2, 3)).toHaveAccessibleName("colour 2, gold sun, floating");
  await setEditing(page, false);
  await expect(button(page, "Solve")).toBeDisabled();
  await button(page, "Settle").click();
  await expectBoard(page, ["1121."]);
  await setEditing(page);
  await expect(page.getByRole("radio", { name: "gold sun: 1 block, too few" })).toBeVisible();
  await expect(page.getByText("Only 1 of gold sun")).toBeVisible();
});

test("a block moves anywhere, by a drag or by two taps", async ({ page }) => {
  await edit(page, SIMPLE);
  await choose(page, "Move");
  await cell(page, 0, 0).dragTo(cell(page, 3, 1));
  await expectBoard(page, ["...1.", ".1.1."]);
  await cell(page, 1, 0).click();
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/picked up/);
  await cell(page, 4, 0).click();
  await expectBoard(page, ["...1.", "...11"]);
});

test("a column takes a block in and gives one up", async ({ page }) => {
  await edit(page, { columns: [[1, 2], [3]], rows: 3 });
  await choose(page, "Insert");
  await choose(page, "colour 4");
  await cell(page, 0, 1).click();
  await expectBoard(page, ["2.", "4.", "13"]);
  await cell(page, 0, 0).click();
  await expect(page.getByText("That column is full")).toBeVisible();
  await choose(page, "Eraser");
  await cell(page, 0, 0).click();
  await expectBoard(page, ["2.", "43"]);
});

test("mirror, shift and clear", async ({ page }) => {
  await edit(page, { columns: [[1, 2], [3], [], [], []] });
  await button(page, "Mirror").click();
  await expectBoard(page, ["....2", "...31"]);
  await button(page, "Shift left").click();
  await expectBoard(page, ["...2.", "..31."]);
  await button(page, "Shift right").dblclick();
  await expectBoard(page, ["2....", "1...3"]);
  await button(page, "Clear").click();
  await expectBoard(page, []);
});

for (const game of ["mayan", "move-the-box", "panel-de-pon"]) {
  test(`a random ${game} board clears`, async ({ page }) => {
    await open(page, undefined, `game=${game}`);
    for (let times = 0; times < 3; times++) {
      await setEditing(page);
      const before = await boardText(page);
      await button(page, "Random").click();
      await expect.poll(() => boardText(page)).not.toEqual(before);
      await button(page, "Solve").click();
      await expect(panel(page)).toContainText("proven shortest");
    }
  });
}

test("a board too small for any puzzle says so", async ({ page }) => {
  await edit(page, { columns: [[1]], rows: 2 });
  await button(page, "Random").click();
  await expect(page.getByText("No puzzle fits")).toBeVisible();
});

test("a drawn board asks for the fewest moves, and contest text keeps its rules", async ({
  page,
}) => {
  const rules = button(page, /^Rules and size/);
  await open(page);
  await setEditing(page);
  await cell(page, 0, 1).click();
  await expect(rules).toContainText("Fewest moves");
  await edit(page, { ...SIMPLE, limit: 2 });
  await cell(page, 0, 1).click();
  await expect(rules).toContainText("Contest rules, 2");
  await button(page, "Clear").click();
  await expect(rules).toContainText("Fewest moves");
});

test("a smaller size says which blocks it drops", async ({ page }) => {
  await edit(page, SAMPLE);
  await showRules(page);
  await button(page, "Columns: one more").click();
  await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByText("3 blocks did not fit")).toBeVisible();
  await button(page.locator(".toast"), "Undo").click();
  await button(page, "Done").click();
  await expectBoard(
    page,
    SAMPLE_ROWS.map((row) => `${row}.`),
  );
});

test("the background search follows each edit", async ({ page }) => {
  await edit(page, { ...SAMPLE, limit: 2 });
  const summary = page.locator(".dock").getByRole("status");
  await expect(summary).toHaveText("12 blocks");
  await page.getByRole("checkbox", { name: "Search as I edit" }).check();
  await expect(summary).toHaveText("Solvable in 3, over the limit");
  await button(page, "Clear").click();
  for (const x of [0, 1, 3]) await cell(page, x, 0).click();
  await expect(summary).toHaveText("Solvable in 1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function swipe(page, from, to): Promise<void> {
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (let step = 1; step <= 6; step++) {
      const along = (a: number, b: number) => a + ((b - a) * step) / 6;
      const touchPoints = [{ x: along(from.x, to.x), y: along(from.y, to.y) }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a finger paints, and scrolls only from an empty cell", async ({ page }) => {
    await edit(page, SIMPLE);
    await swipe(page, await middle(page, 0, 0), await middle(page, 0, 3));
    await swipe(page, await middle(page, 2, 1), await middle(page, 4, 1));
    const painted = ["1....", "1....", "1.111", "11.1."];
    await expectBoard(page, painted);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, await middle(page, 2, 2), await middle(page, 2, 6));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expectBoard(page, painted);
  });
});
