import { solve } from "mayan-puzzle";
import { pitfalls } from "#internal";
import { button, expect, expectAccessible, open, SAMPLE, test } from "./helpers";

test.use({ reducedMotion: "reduce" });

const status = (page) => page.locator(".learn-reason");
const line = (page) => page.getByRole("list", { name: "Current line" }).getByRole("listitem");
const rows = (page) => page.getByRole("table").locator("tbody tr");
const countIn = async (row) => Number((await row.textContent()).replace(/\D/g, ""));

async function runToEnd(page): Promise<void> {
  await page.getByRole("radio", { name: "Fast" }).check();
  await button(page, "Run").click();
  await expect(button(page, "Step")).toBeDisabled({ timeout: 60_000 });
}

test("each rule's board can be won", async ({ page }) => {
  await page.goto("./?learn");
  const boards = page.locator(".learn-rules mayan-board");
  await expect(boards).toHaveCount(6);
  for (const board of await boards.all()) {
    await board.scrollIntoViewIfNeeded();
    const { status, moves } = solve(await board.evaluate((element) => element.puzzle));
    expect(status).toBe("solved");
    for (const move of moves) await board.evaluate((element, move) => element.move(move), move);
    await expect(board.getByRole("gridcell", { name: "colour" })).toHaveCount(0);
  }
  await expectAccessible(page);
});

test("the search is stepped, says why it goes back, and ends on the answer", async ({ page }) => {
  await page.goto("./?learn");
  await button(page, "Step").click();
  await expect(status(page)).toHaveText("2 moves to go: search on from here.");
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(line(page)).toHaveText(["0 0 1", "0 0 1", "0 0 1"]);
  await expect(status(page)).toContainText("blocks are left");
  await expect(page.locator(".learn-tree circle")).toHaveCount(4);

  await page.getByRole("checkbox", { name: "column-count bound" }).check();
  await button(page, "Step").click();
  await runToEnd(page);
  await expect(line(page)).toHaveText(["2 1 1", "3 1 1", "3 0 1"]);
  await expect(page.locator(".learn-legend")).toContainText("columns too far");
  const watched = await countIn(page.getByText("Positions so far"));
  await expect.poll(() => countIn(page.locator("tr[aria-current]"))).toBe(watched);
});

test("the chart counts every combination, and the solver", async ({ page }) => {
  await page.goto("./?learn");
  await expect(rows(page)).toHaveCount(17);
  await expect(page.getByRole("table")).not.toContainText("…");
  await expect.poll(() => countIn(rows(page).nth(16))).toBeLessThan(100);
  expect(await countIn(rows(page).nth(15))).toBeLessThan(await countIn(rows(page).first()));
  await expect(page.getByRole("table")).not.toContainText(/wrong answer|cut short/);
});

test("skipping equal swaps changes the answer, and the chart says so", async ({ page }) => {
  await page.goto("./?learn");
  await button(page, "Show a board where the answer changes").click();
  await expect(
    page.locator(".learn-tempting").getByRole("gridcell", { name: /^colour/ }),
  ).toHaveCount(3);
  await expect(rows(page).first()).toContainText("wrong answer");
  await runToEnd(page);
  await expect(status(page)).toContainText("prints -1");
});

test("the student's own board is searched, and a count that is cut short says so", async ({
  page,
}) => {
  const columns = [...SAMPLE.columns.slice(0, 4), [2, 4, 3, 4, 5]];
  await open(page, { puzzle: { columns, limit: 9 } });
  await page.goto("./?learn");
  await page.getByRole("radio", { name: "Mine" }).check();
  await expect(page.getByRole("table")).toContainText("cut short", { timeout: 60_000 });
});

test("every pitfall shows both outcomes, and a verdict's link puts its own first", async ({
  page,
}) => {
  await page.goto("./?learn=no-cascades");
  await expect(page.locator(".learn-pitfall")).toHaveCount(1);
  await expect(page.getByText("the program believes")).toBeVisible();

  await page.goto("./?learn");
  const entries = page.locator(".learn details");
  await expect(entries).toHaveCount(pitfalls().length);
  for (const [index, { expected, output }] of pitfalls().entries()) {
    const entry = entries.nth(index);
    await entry.locator("summary").click();
    await expect(entry.locator(".good pre")).toHaveText(expected);
    await expect(entry.locator(".bad pre")).toHaveText(output);
    await expect(entry.getByRole("alert")).toHaveCount(0);
    await entry.locator("summary").click();
  }
});

test("the lesson's last link leads to the tests, whichever task was open", async ({ page }) => {
  await page.goto("./?contest");
  await page.getByRole("radio").nth(1).check();
  await page.locator(".contest-tasks").getByRole("link").click();
  await page.getByRole("link", { name: "Test your own program" }).click();
  await expect(button(page, "Run tests")).toBeVisible();
});
