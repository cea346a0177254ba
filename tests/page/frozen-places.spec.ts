// Addresses that the second release added, which every later one must open this way.
// Add to this file; change neither its data nor its expectations.

import { button, expect, expectBoard, test } from "./helpers";
import { stone, title, visit } from "./play-helpers";

test.use({ reducedMotion: "reduce" });

/** Verdicts link to these, and so may anyone's notes. */
const TOPICS = `skips-equal-swaps accepts-early-clear prefers-shortest left-before-right
  orders-by-pairs rows-first never-moves-left moves-empty-cells breaks-crosses clears-only-three
  clears-connected no-cascades clears-before-falling clears-in-mid-fall misreads-full-column
  reads-ten-as-zero reads-single-digits skips-seen-positions needs-multiples-of-three
  counts-from-one prints-y-first misses-top-vertical-run rechecks-only-cleared-cells
  stops-after-early-clear skips-positions-seen-earlier`.split(/\s+/);

test("Play, its map, a challenge and the day's puzzle", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 21, 12));
  await visit(page, "?play");
  await expect(title(page)).toContainText("Level 1");
  for (const address of ["?levels", "?level"]) {
    await page.goto(address);
    await expect(stone(page, 100)).toBeAttached();
  }
  await visit(page, "?play#1pV9BiBCBiRkQIJkYADXwZ0B");
  await expectBoard(page, ["....4", "..4.3", ".1314", "12232"]);
  await expect(button(page, "Hint")).toBeVisible();
  await visit(page, "?daily");
  await expect(title(page)).toContainText("Dec 21");
});

test("Contest, in either language", async ({ page }) => {
  await page.goto("?contest");
  await expect(page.getByRole("textbox", { name: "Program" })).toBeVisible();
  await expect(button(page, "Run tests")).toBeVisible();
  await page.goto("?contest&lang=zh");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator(".contest-tasks")).toBeVisible();
});

test("the lesson, and each mistake in it", async ({ page }) => {
  const opened = page.locator(".learn details[open] > summary");
  await page.goto("?learn");
  await expect(button(page, "Step")).toBeVisible();
  await expect(opened).toHaveCount(0);
  await page.goto("?learn=skips-equal-swaps");
  await expect(opened).toHaveText("Skipping swaps of equal colours");

  const seen = [await opened.textContent()];
  for (const topic of TOPICS.slice(1)) {
    await page.evaluate((topic) => {
      history.pushState(null, "", `?learn=${topic}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, topic);
    await expect(opened, topic).not.toHaveText(seen.at(-1));
    seen.push(await opened.textContent());
  }
  expect(new Set(seen).size).toBe(25);
});
