import type { Puzzle } from "mayan-puzzle";
import { button, cell, expect, expectAccessible, expectBoard, test } from "./helpers";
import { challenge, counter, drag, fromMenu, left, message, right, TWO } from "./play-helpers";

/** The outer blocks close in on the middle one, in either order. */
const SPREAD: Puzzle = { columns: [[1], [], [1], [], [1]], limit: 2 };

/** Too crowded for any move's shortest line to be proven while a test looks on. */
const CROWDED: Puzzle = {
  columns: Array.from({ length: 6 }, (_, x) =>
    Array.from({ length: 11 }, (_, y) => ((x + 2 * y + Math.floor((x * y) / 5)) % 7) + 1),
  ),
  rows: 12,
};

test("hints come in steps, from wherever the player has got to", async ({ page }) => {
  await challenge(page, TWO);
  await drag(page, right(1));
  await expect(page.getByRole("gridcell", { name: "hinted" })).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(message(page)).toHaveText("Move the jade spiral that is lit. (0, 0)");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/hinted/);
  await button(page, "Hint: which way?").click();
  await expect(message(page)).toContainText("Move the jade spiral right.");
  await expect(counter(page)).toHaveText("2 moves left");
  await button(page, "Hint: play it").click();
  await expectBoard(page, [".11.1"]);
  await expect(button(page, "Hint")).toBeFocused();
});

test("a lost position is named only on request, and traced to its mistake", async ({ page }) => {
  await challenge(page, { columns: [[1], [], [], [1], [], [], [1]], limit: 4 });
  await drag(page, right(0));
  await fromMenu(page, "Where did I go wrong?");
  await expect(message(page)).toContainText("Nowhere so far");
  await drag(page, left(3));
  await drag(page, left(6));
  await expect(message(page)).not.toContainText("cannot");
  await button(page, "Hint").click();
  await expect(message(page)).toHaveText("The board cannot be cleared from here.");
  await button(page, "Where did I go wrong?").click();
  await expect(message(page)).toContainText("Move 2, marked in red, lost it");
  await expect(cell(page, 3, 0)).toHaveAccessibleName(/the losing move/);
  // Only a screen reader is given coordinates.
  await expect(message(page).locator(".sr-only")).toHaveText("jade spiral at (3, 0) left");
  await expectBoard(page, [".1.1..1"]);
});

test("a puzzle that never could be won is not blamed on the player", async ({ page }) => {
  await challenge(page, { ...TWO, limit: 1 });
  await drag(page, left(4));
  await button(page, "Where did I go wrong?").click();
  await expect(message(page)).toContainText("cannot be cleared in 1 move, however it is played");
});

test("analysis marks every move, and follows the game", async ({ page }) => {
  await challenge(page, SPREAD);
  await button(page, "Menu").click();
  await page.getByLabel("Analysis").click();
  await expect(page.getByText("2 winning, 2 lost.")).toBeVisible();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/right: then 1 more/);
  await expect(cell(page, 2, 0)).toHaveAccessibleName(/right: lost; left: lost/);
  await expectAccessible(page);
  await button(page, "Menu").click();
  await page.getByRole("list", { name: "Winning moves" }).getByRole("button").first().click();
  await expect(cell(page, 4, 0)).toHaveAccessibleName(/left: clears the board/);
});

test("what is not worked out is unknown, never lost", async ({ page }) => {
  await challenge(page, CROWDED);
  await button(page, "Menu").click();
  await page.getByLabel("Analysis").click();
  await expect(page.getByText("0 winning, 0 lost, 55 not known yet.")).toBeVisible();
  await page.keyboard.press("a");
  await fromMenu(page, "Count the shortest ways");
  await button(page, "Stop").click();
  await expect(message(page)).toContainText("It may still be winnable");
});

test("shortest solutions are counted both ways, and can be stepped through", async ({ page }) => {
  await challenge(page, SPREAD);
  await fromMenu(page, "Count the shortest ways");
  await expect(message(page)).toHaveText(/^1 shortest solution of 2 moves\. 2 if each order/);

  await challenge(page, { columns: [[], [1, 1], [], [1], []], limit: 3 });
  await fromMenu(page, "Count the shortest ways");
  await expect(message(page)).toHaveText("2 shortest solutions of 1 move.");
  await button(page, "Step through").click();
  const moves = page.getByRole("dialog").getByRole("listitem");
  await expect(moves).toContainText(["(1, 0)"]);
  await expect(page.getByText("A swap is one move")).toBeVisible();
  await button(page, "Next solution").click();
  await expect(moves).toContainText(["(1, 1)"]);
  await expectAccessible(page);
  await button(page, "Next move").click();
  await button(page, "Close").click();
  await expect(counter(page)).toHaveText("3 moves left");
});
