import { decode, type Puzzle } from "mayan-puzzle";
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectBoard,
  open,
  paste,
  showTab,
  test,
} from "./helpers";
import { challenge, counter, drag, left, message, pathOf, right, TWO, visit } from "./play-helpers";

test("a challenge is won by dragging, short of its exact limit, and links to the replay", async ({
  page,
}) => {
  await challenge(page, { ...TWO, goal: "exact" });
  await expect(counter(page)).toHaveText("3 moves left");
  await drag(page, left(4));
  await expect(counter(page)).toHaveText("2 moves left");
  await drag(page, left(3));
  await expect(message(page)).toHaveText("Cleared in 2 moves! That is the shortest.");
  await expectAccessible(page);

  const link = page.getByRole("link", { name: "Watch your replay" });
  expect(decode((await link.getAttribute("href")) ?? "").moves).toEqual([left(4), left(3)]);
  await link.click();
  await expect(page.getByRole("list", { name: "Solution" }).getByRole("listitem")).toHaveCount(2);
});

test("a longer way wins too, and is set against the shortest", async ({ page }) => {
  await challenge(page, TWO);
  await drag(page, right(0));
  await expect(message(page)).toContainText("one colour");
  await drag(page, left(4));
  await drag(page, left(3));
  await expect(message(page)).toHaveText("Cleared in 3 moves! The shortest takes 2.");
});

test("a drag that is too short, or against a wall, costs no move", async ({ page }) => {
  await challenge(page, TWO);
  await drag(page, left(4), 0.2);
  await drag(page, left(0));
  await expect(message(page)).toHaveText("That is the edge of the board.");
  await expect(counter(page)).toHaveText("3 moves left");
  await expectBoard(page, ["11..1"]);
});

test("the limit ends a game; undo, redo and restart walk its moves, also after a reload", async ({
  page,
}) => {
  await challenge(page, { ...TWO, limit: 2 });
  await drag(page, right(1));
  await drag(page, left(4));
  await drag(page, right(0));
  await expect(message(page)).toHaveText("No moves left.");
  await button(page, "Undo").click();
  await expectBoard(page, ["1.1.1"]);

  await page.reload();
  await expect(counter(page)).toHaveText("1 move left");
  await button(page, "Redo").click();
  await expectBoard(page, ["1.11."]);
  await button(page, "Restart").click();
  await expectBoard(page, ["11..1"]);
});

test("the keyboard alone plays, and each move is announced", async ({ page }) => {
  await challenge(page, TWO);
  await cell(page, 0, 0).focus();
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, 4, 0)).toHaveAccessibleName(/selected/);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#announcer")).toHaveText(/Move 1: .* at \(4, 0\) left\. 2 moves left/);
  for (const key of ["u", "y", "Control+z", "Control+y"]) await page.keyboard.press(key);
  await expect(cell(page, 3, 0)).toBeFocused();
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(message(page)).toContainText("Cleared in 2 moves");
});

test("moves made within one frame are all played", async ({ page }) => {
  await challenge(page, { columns: [[1, 2], [1], [], [1], [2, 2]], limit: 9 });
  await page.getByRole("grid").evaluate((grid) => {
    const bottom = grid.lastElementChild?.children ?? [];
    for (const x of [3, 2, 0, 1, 1, 2]) (bottom[x] as HTMLElement).click();
  });
  await expect(counter(page)).toHaveText("6 moves left");
  await expectBoard(page, ["....2", "..2.2"]);
});

test("blocks swap up and down only in a game that allows it", async ({ page }) => {
  const puzzle: Puzzle = { columns: [[1], [1], [2, 1, 2, 2], [], [], [], []], rows: 9, limit: 1 };
  await challenge(page, puzzle);
  await drag(page, { x: 2, y: 1, dir: "down" });
  await expect(message(page)).toContainText("only left or right");
  await challenge(page, { ...puzzle, verticalSwaps: true });
  await drag(page, { x: 2, y: 1, dir: "down" });
  await expect(message(page)).toContainText("Cleared in 1 move");
});

test("the player takes over from a step of a replay", async ({ page }) => {
  await open(page, { puzzle: { ...TWO, limit: 2 }, moves: [left(4), left(3)], step: 1 });
  await button(page, "Play from here").click();
  await expect(counter(page)).toHaveText("1 move left");
  await drag(page, left(3));
  await expect(message(page)).toContainText("Cleared in 2 moves");

  await showTab(page, "Solve");
  await button(page, "Next move").click();
  await button(page, "Play from here").click();
  await expect(counter(page)).toHaveText("2 moves left");
});

test("an invalid board offers no play", async ({ page }) => {
  await open(page);
  await paste(page, "a....\n.....\nbb.b.");
  await showTab(page, "Play");
  await expect(message(page)).toContainText("cannot be played");
  await expect(button(page, "Hint")).toHaveCount(0);
  await drag(page, left(3));
  await expectBoard(page, ["1....", ".....", "22.2."]);
  await expectAccessible(page);
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`the celebration follows the preference "${reducedMotion}", and ends`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await challenge(page, { columns: [[1], [1], [], [1], []] });
    // Counts the frames that are drawn once the win is told.
    await page.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      const { clearRect } = prototype;
      const { body } = document;
      prototype.clearRect = function (...area) {
        if (body.textContent?.includes("Cleared in")) body.dataset.frames += "|";
        clearRect.apply(this, area);
      };
      body.dataset.frames = "";
    });
    const frames = async () =>
      (await page.locator("body").getAttribute("data-frames"))?.length ?? 0;
    await drag(page, left(3));
    await expect(message(page)).toContainText("shortest");
    await expect(async () => {
      const before = await frames();
      await page.waitForTimeout(300);
      expect([await frames(), before > 0]).toEqual([before, reducedMotion === "no-preference"]);
    }).toPass();
  });
}

test.describe("on a 320 px phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  const tall: Puzzle = { columns: [[1], [1], [], [], [2, 1], [2, 2]], rows: 12, limit: 5 };

  test("a tall board is played by swipes and by taps, on one screen", async ({ page }) => {
    await challenge(page, tall);
    const { from, to } = await pathOf(page, left(4, 1), 0.7);
    const touch = await page.context().newCDPSession(page);
    await page.evaluate(() =>
      addEventListener("touchmove", (event) => (window.claimed = event.defaultPrevented)),
    );
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectBoard(page, [".....2", "11.122"]);
    // A swipe left to the browser is a fling, and a tap soon after it is lost.
    expect(await page.evaluate(() => window.claimed)).toBe(true);
    await cell(page, 3, 0).tap();
    await cell(page, 2, 0).tap();
    await expectBoard(page, [".....2", "....22"]);

    for (const part of [page.getByRole("grid"), button(page, "Hint"), message(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the game, the coach and the campaign speak it", async ({ page }) => {
    await visit(page, "?level=1");
    await button(page, "提示").click();
    await expect(message(page)).toContainText("移动");
    await expect(page.locator(".play")).not.toContainText(/[a-z]{3}/);
    await button(page, "关卡").click();
    await expect(page.getByRole("dialog")).not.toContainText(/\b[a-z]{3}/);
  });
});
