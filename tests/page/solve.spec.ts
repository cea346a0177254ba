import { decode, solveAsync } from "mayan-puzzle";
import { CROWDED, SAMPLE_MOVES, SIMPLE } from "./boards";
import {
  boardText,
  button,
  cell,
  expect,
  expectBoard,
  open,
  panel,
  paste,
  SAMPLE,
  SAMPLE_ROWS,
  setEditing,
  showRules,
  solution,
  test,
} from "./helpers";

const status = (page) => panel(page).getByRole("status");

async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return decode(link);
}

test("Space pauses the answer that Solve has just started", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, "Solve").click();
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Play the moves")).toBeVisible();
});

test("a first visit is one click from the sample's replay", async ({ page }) => {
  await open(page);
  await expectBoard(page, SAMPLE_ROWS);
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(solution(page)).toHaveCount(3);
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
    await expect(solution(page).getByRole("img")).toHaveAccessibleName(
      "jade spiral at (3, 0) left",
    );

    await showRules(page);
    await page.getByRole("radio", { name: "Contest rules" }).check();
    await page.getByRole("spinbutton", { name: "Move limit" }).fill("2");
    await page.keyboard.press("Enter");
    await button(page, "Done").click();
    await expect(solution(page)).toHaveCount(0);
    await button(page, "Solve").click();
    await expect(page.locator("pre")).toHaveText("0 0 1\n3 0 -1\n");
    await expect(page.getByText("Equal colours swap")).toBeVisible();

    await showRules(page);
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
    await expect(panel(page)).toContainText("Not in 2; solvable in 3.");
    await button(page, "Change the limit").click();
    await expect(status(page)).toContainText("Solved in 3 moves");
  });

  test("no solution says whether vertical swaps would give one", async ({ page }) => {
    await open(page, { puzzle: { columns: [[1, 2, 1, 1, 2, 2]] } });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("No number of moves clears it");
    await expect(panel(page)).toContainText("With vertical swaps: solvable in 1.");
    await button(page, "Allow vertical swaps").click();
    await expect(solution(page)).toHaveCount(1);
  });

  test("the best so far is replayed during a search, and kept by Stop", async ({ page }) => {
    await open(page, { puzzle: CROWDED });
    const start = await boardText(page);
    await button(page, "Solve").click();
    await expect(status(page)).toContainText(/\d+ moves; at least \d+ are needed/, {
      timeout: 60_000,
    });
    await button(page, "Next move").click();
    expect(await boardText(page)).not.toEqual(start);
    // A shorter answer leaves the one being watched alone, and the headline stays on that.
    const offer = button(page, /^Show the best answer/);
    await expect(offer).toBeVisible({ timeout: 60_000 });
    const watched = await solution(page).count();
    await expect(status(page)).toContainText(`${watched} moves that clear the board`);

    await button(page, "Stop").click();
    await expect(status(page)).toContainText("Stopped before a proof");
    await expect(panel(page)).not.toContainText("shortest");
    const best = await solution(page).count();
    expect(best).toBeLessThan(watched);
    await page.reload();
    await expect(status(page)).toContainText(`${best} moves; at least`);
    expect((await sharedLink(page)).moves).toHaveLength(best);
    await button(page, "To the end").click();
    await expectBoard(page, []);
  });

  test("the headline, the output and the link are about the moves shown", async ({ page }) => {
    await open(page);
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("Solved in 3 moves");
    await paste(page, "0 0 1\n1 0 1\n3 0 -1");
    await expect(status(page)).toContainText("3 moves that leave 12 blocks");
    await expect(page.locator("pre")).toHaveText("0 0 1\n1 0 1\n3 0 -1\n");
    expect((await sharedLink(page)).moves[0]).toEqual({ x: 0, y: 0, dir: "right" });
    await button(page, "Show the best answer (3 moves)").click();
    await expect(status(page)).toContainText("Solved in 3 moves");
    expect((await sharedLink(page)).moves).toEqual(SAMPLE_MOVES);
  });

  test("no solution never stands over moves, nor -1 beside them", async ({ page }) => {
    await open(page, { puzzle: { ...SAMPLE, limit: 2 }, moves: SAMPLE_MOVES.slice(0, 1) });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("No solution");
    await expect(solution(page)).toHaveCount(0);
    await page.keyboard.press("Control+z");
    await expect(status(page)).toContainText("1 move that leaves");
    await expect(page.locator("pre")).toHaveText("2 1 1\n");
  });

  test("contest output comes only with contest rules, and the bar with moves", async ({ page }) => {
    await open(page, { puzzle: SIMPLE });
    await expect(button(page, "Next move")).toHaveCount(0);
    await button(page, "Solve").click();
    await expect(button(page, "Next move")).toBeVisible();
    await expect(page.locator("pre")).toHaveCount(0);
  });

  test("no solution for Panel de Pon says what is not modelled", async ({ page }) => {
    await open(page, { puzzle: { columns: [[1], [1], [], [], [], [1]], rows: 12, limit: 1 } });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("Timing tricks");
  });

  test("the limit's + stays where it is when it clears the answer", async ({ page }) => {
    await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES });
    await showRules(page);
    const more = button(page, "Move limit: one more");
    const before = await more.boundingBox();
    await more.dblclick();
    await expect(page.getByRole("spinbutton", { name: "Move limit" })).toHaveValue("5");
    expect(await more.boundingBox()).toEqual(before);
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
    await expect(solution(page)).toHaveCount(lengths.at(-1));
  });

  test("the panel describes the board that is there", async ({ page }) => {
    await open(page, { puzzle: { ...SIMPLE, limit: 2, goal: "shortest", verticalSwaps: true } });
    await expect(panel(page)).toContainText("or swaps it up or down");
    await expect(panel(page)).toContainText("At most 2 moves");
    await setEditing(page);
    await button(page, "Mayan").click();
    await button(page, "Solve").click();
    await expect(button(page, "Solve")).toBeVisible();
    await expect(panel(page)).not.toContainText("A move slides");
    await expect(status(page)).toContainText("The board is empty");
  });

  test("editing during a search leaves no stale answer", async ({ page }) => {
    await open(page, { puzzle: CROWDED });
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("positions");
    await setEditing(page);
    await cell(page, 0, 9).click();
    await setEditing(page, false);
    await expect(status(page)).toContainText("in the fewest moves");
    // The worker answers in turn, so any report on the old board has come by the time this does.
    await paste(page, "aa.a.");
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("1 move: proven shortest");
    await page.keyboard.press("Control+z");
    await expect(status(page)).toContainText("in the fewest moves");
    await expect(solution(page)).toHaveCount(0);
  });

  test("Undo brings back moves that an answer replaced", async ({ page }) => {
    await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES.slice(0, 1) });
    await expect(status(page)).toContainText("1 move that leaves 12 blocks");
    await button(page, "Solve").click();
    await expect(solution(page)).toHaveCount(3);
    await page.keyboard.press("Control+z");
    await expect(solution(page)).toHaveCount(1);
  });
});
