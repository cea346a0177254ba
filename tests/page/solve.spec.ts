import { solveAsync } from "mayan-puzzle";
import { CROWDED, SAMPLE_MOVES, SIMPLE } from "./boards";
import {
  boardText,
  button,
  cell,
  expect,
  expectBoard,
  open,
  SAMPLE,
  SAMPLE_ROWS,
  showTab,
  test,
} from "./helpers";

const moves = (page) => page.getByRole("list", { name: "Solution" }).getByRole("listitem");
const status = (page) => page.getByRole("tabpanel").getByRole("status");

test("a first visit is one click from the sample's replay", async ({ page }) => {
  await open(page);
  await expectBoard(page, SAMPLE_ROWS);
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(moves(page)).toHaveCount(3);
  await expect(page.locator("pre")).toHaveText("2 1 1\n3 1 1\n3 0 1\n");
  await expectBoard(page, []);
  for (const name of ["Solve", "Next move", "Previous move", "Share"]) {
    await expect(page.getByRole("button", { name })).toHaveCount(1);
  }
});

test.describe("without animation", () => {
  test.use({ reducedMotion: "reduce" });

  test("the contest's output is copied", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page);
    await button(page, "Solve").click();
    await button(page, "Copy output").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("2 1 1\n3 1 1\n3 0 1\n");
  });

  test("the goal and the limit can be set", async ({ page }) => {
    await open(page, { puzzle: SIMPLE });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("1 move: proven shortest");
    await expect(moves(page).getByRole("img")).toHaveAccessibleName("jade spiral at (3, 0) left");

    await page.getByText("Goal and rules").click();
    await page.getByRole("radio", { name: "Contest rules" }).check();
    await page.getByRole("spinbutton", { name: "Move limit" }).fill("2");
    await page.keyboard.press("Enter");
    await expect(moves(page)).toHaveCount(0);
    await button(page, "Solve").click();
    await expect(page.locator("pre")).toHaveText("0 0 1\n3 0 -1\n");
    await expect(page.getByText("Equal colours swap")).toBeVisible();

    await page.getByRole("spinbutton", { name: "Move limit" }).fill("100");
    await page.keyboard.press("Enter");
    await expect(page.getByText("a whole number from 0 to 99")).toBeVisible();
    await expect(page.getByRole("spinbutton", { name: "Move limit" })).toHaveValue("2");
  });

  test("no solution says why", async ({ page }) => {
    await open(page, { puzzle: { columns: [[1, 2], [1, 2], [], [1], []], limit: 2 } });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("No solution");
    await expect(status(page)).toContainText("only two blocks of colour 2");
    await expect(page.locator("pre")).toHaveText("-1\n");
  });

  test("no solution goes on to the nearest that exists", async ({ page }) => {
    await open(page, { puzzle: { ...SAMPLE, limit: 2 } });
    await button(page, "Solve").click();
    await expect(page.getByRole("tabpanel")).toContainText("Not in 2; solvable in 3.");
    await button(page, "Change the limit").click();
    await expect(status(page)).toContainText("Solved in 3 moves");
  });

  test("no solution says whether vertical swaps would give one", async ({ page }) => {
    await open(page, { puzzle: { columns: [[1, 2, 1, 1, 2, 2]] } });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("No number of moves clears it");
    await expect(page.getByRole("tabpanel")).toContainText("With vertical swaps: solvable in 1.");
    await button(page, "Allow vertical swaps").click();
    await expect(moves(page)).toHaveCount(1);
  });

  test("the best so far is replayed during a search, and kept by Stop", async ({ page }) => {
    await open(page, { puzzle: CROWDED });
    const start = await boardText(page);
    await button(page, "Solve").click();
    await expect(status(page)).toContainText(/\d+ moves; at least \d+ are needed/, {
      timeout: 60_000,
    });
    await button(page, "Next move").click();
    const [played, count] = [await boardText(page), await moves(page).count()];
    expect(played).not.toEqual(start);

    await button(page, "Stop").click();
    await expect(status(page)).toContainText("Stopped before a proof");
    await expect(page.getByRole("tabpanel")).not.toContainText("shortest");
    await expect(moves(page)).toHaveCount(count);
    await expectBoard(page, played);
    await button(page, "To the end").click();
    await expectBoard(page, []);
  });

  test("solving never trades an answer for a longer one", async ({ page }) => {
    // An answer that the page's first ones do not match, however slow the machine.
    const enough = new AbortController();
    const { moves: given } = await solveAsync(CROWDED, {
      timeLimitMs: Number.POSITIVE_INFINITY,
      signal: enough.signal,
      onProgress: ({ status, nodes }) => status === "solved" && nodes > 2e6 && enough.abort(),
    });
    await open(page, { puzzle: CROWDED, moves: given });
    await expect(status(page)).toContainText(`${given.length} moves that clear the board`);
    await status(page).evaluate((element) => {
      window.lengths = [];
      const note = () => window.lengths.push(Number.parseInt(element.textContent, 10) || 0);
      const all = { subtree: true, childList: true, characterData: true };
      new MutationObserver(note).observe(element, all);
    });
    for (let again = 0; again < 2; again++) {
      await button(page, "Solve").click();
      await expect(status(page)).toContainText("Looking for fewer");
      await button(page, "Stop").click();
      await expect(status(page)).toContainText("Stopped before a proof");
    }
    const lengths = [given.length, ...(await page.evaluate(() => window.lengths))].filter(Boolean);
    expect(lengths.length).toBeGreaterThan(2);
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    await expect(moves(page)).toHaveCount(lengths.at(-1));
  });

  test("the panel describes the board that is there", async ({ page }) => {
    const panel = page.getByRole("tabpanel");
    await open(page, { puzzle: { ...SIMPLE, limit: 2, goal: "shortest", verticalSwaps: true } });
    await expect(panel).toContainText("or swaps it up or down");
    await expect(panel).toContainText("At most 2 moves");
    await button(page, "Mayan").click();
    await button(page, "Solve").click();
    await expect(button(page, "Solve")).toBeVisible();
    await expect(panel).not.toContainText("A move slides");
    await expect(status(page)).toContainText("The board is empty");
  });

  test("editing during a search leaves no stale answer", async ({ page }) => {
    await open(page, { puzzle: CROWDED });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("positions");
    await showTab(page, "Edit");
    await cell(page, 0, 9).click();
    await showTab(page, "Solve");
    await expect(status(page)).toContainText("in the fewest moves");
    // Several reports would have come by now.
    await page.waitForTimeout(400);
    await expect(moves(page)).toHaveCount(0);
    await expect(button(page, "Solve")).toBeVisible();
  });

  test("Undo brings back moves that an answer replaced", async ({ page }) => {
    await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES.slice(0, 1) });
    await expect(status(page)).toContainText("1 move that leaves 12 blocks");
    await button(page, "Solve").click();
    await expect(moves(page)).toHaveCount(3);
    await page.keyboard.press("Control+z");
    await expect(moves(page)).toHaveCount(1);
  });
});
