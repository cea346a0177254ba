import type { Page } from "@playwright/test";
import { encode, type Puzzle } from "mayan-puzzle";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  expectBoard,
  open,
  solution,
  test,
} from "./helpers";
import {
  challenge,
  counter,
  drag,
  fromMenu,
  left,
  level,
  message,
  pathOf,
  right,
  TWO,
  visit,
  visitMap,
  win,
} from "./play-helpers";

test("a challenge is won by dragging, short of its exact limit, and opens in Solve", async ({
  page,
}) => {
  await challenge(page, { ...TWO, goal: "exact" });
  await expect(counter(page)).toHaveText("3 moves left");
  await drag(page, left(4));
  await expect(counter(page)).toHaveText("2 moves left");
  await drag(page, left(3));
  await expect(message(page)).toHaveText("Cleared in 2 moves! That is the shortest.");
  await expectAccessible(page);

  await fromMenu(page, "Open in Solve");
  await expect(solution(page)).toHaveCount(2);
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
  await expect(message(page)).toContainText("edge");
  await expect(counter(page)).toHaveText("3 moves left");
  await expectBoard(page, ["11..1"]);
});

test("the limit ends a game; undo, redo and restart walk its moves, also after a reload", async ({
  page,
}) => {
  await challenge(page, { ...TWO, limit: 2 });
  await drag(page, right(1));
  await drag(page, left(4));
  await expect(message(page)).toHaveText("Out of moves 3 blocks left.");
  await expect(button(page, "Where did I go wrong?")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expectBoard(page, ["1.1.1"]);

  await page.reload();
  await expect(counter(page)).toHaveText("1 move left");
  await button(page, "Redo").click();
  await expectBoard(page, ["1.11."]);
  await button(page, "Retry").click();
  await expectBoard(page, ["11..1"]);
  await expect(button(page, "Where did I go wrong?")).toBeHidden();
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
  await expect(button(page, "Play on")).toBeFocused();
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
  await expect(message(page)).toContainText("swap it up or down");
  await drag(page, { x: 2, y: 1, dir: "down" });
  await expect(message(page)).toContainText("Cleared in 1 move");
});

test("the player takes over from a step of a replay", async ({ page }) => {
  await open(page, { puzzle: { ...TWO, limit: 2 }, moves: [left(4), left(3)], step: 1 });
  await button(page, "Play from here").click();
  await expect(counter(page)).toHaveText("1 move left");
  await drag(page, left(3));
  await expect(message(page)).toContainText("Cleared in 2 moves");
});

test("the end of an answer offers the whole board, as nothing is left", async ({ page }) => {
  await open(page, { puzzle: { ...TWO, limit: 2 }, moves: [left(4), left(3)], step: 2 });
  await button(page, "Play this board").click();
  await expect(counter(page)).toHaveText("2 moves left");
});

test("an empty or damaged board is refused, and the refusal goes with the next puzzle", async ({
  page,
}) => {
  await page.goto(`?play#${encode({ puzzle: TWO }).slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.goto(`?play#${encode({ puzzle: { columns: [[], [], []] } })}`);
  await expect(page.getByRole("alert")).toContainText("nothing to play");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(counter(page)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the board is only as high as its puzzle needs", async ({ page }) => {
  for (const [number, rows] of [
    [3, 3],
    [7, 5],
    [100, 7],
  ] as const) {
    await visit(page, `?level=${number}`);
    const box = await board(page).boundingBox();
    expect((5 * (box?.height ?? 0)) / (box?.width ?? 1)).toBeCloseTo(rows, 1);
  }
});

test("Share gives the challenge, and not the moves", async ({ page }) => {
  await visit(page, "?level=3");
  await win(page, level(3));
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/\/\?level=3$/);
});

/** Whether anything is still moving, or is going to: no frame is asked for, and no style runs. */
async function watchMotion(page: Page): Promise<() => Promise<boolean>> {
  await page.addInitScript(() => {
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    const frames = new Set<number>();
    window.requestAnimationFrame = (callback) => {
      const id = request((time) => {
        frames.delete(id);
        callback(time);
      });
      frames.add(id);
      return id;
    };
    window.cancelAnimationFrame = (id) => {
      frames.delete(id);
      cancel(id);
    };
    window.isMoving = () =>
      frames.size > 0 || document.getAnimations().some(({ playState }) => playState === "running");
  });
  return () => page.evaluate(() => window.isMoving());
}

test("the hand and a win both come to rest, and then nothing is drawn", async ({ page }) => {
  const isMoving = await watchMotion(page);
  await visit(page, "?level=1");
  await expect.poll(isMoving, { timeout: 30_000 }).toBe(false);
  await page.evaluate(() =>
    addEventListener("animationstart", ({ animationName }) =>
      document.body.classList.add(animationName),
    ),
  );
  await win(page, level(1));
  await expect(page.locator("body")).toHaveClass(/play-fly/);
  await expect.poll(isMoving).toBe(false);
});

test("with reduced motion, a move and its win are shown at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "?level=1");
  const afterMove = await board(page).evaluate(async (grid) => {
    const bottom = grid.lastElementChild?.children ?? [];
    for (const x of [2, 3]) (bottom[x] as HTMLElement).click();
    await new Promise((resolve) => setTimeout(resolve));
    return [document.querySelectorAll(".play-medal").length, document.getAnimations().length];
  });
  expect(afterMove).toEqual([1, 0]);
});

test("sound and vibration wait for a gesture, and a mute is remembered", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = new Set();
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.add("audio");
      }
    };
    OscillatorNode.prototype.start = () => window.heard.add("tone");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => Boolean(window.heard.add("vibration"));
  });
  const heard = () => page.evaluate(() => [...window.heard]);
  await visit(page, "?level=1");
  expect(await heard()).toEqual([]);
  await win(page, level(1));
  expect(await heard()).toEqual(["audio", "tone", "vibration"]);

  await button(page, "Menu").click();
  await page.getByLabel("Sound and vibration").uncheck();
  await visit(page, "?level=2");
  await win(page, level(2));
  expect(await heard()).toEqual([]);
});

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

    for (const part of [board(page), button(page, "Hint"), button(page, "Levels")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const size = await page
      .locator("html")
      .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(size).toEqual([320, 568]);
  });

  test("every button of the game, its menu, the map and the calendar is 44 px each way", async ({
    page,
  }) => {
    const small = () =>
      page
        .getByRole("button")
        .evaluateAll((buttons) =>
          buttons
            .filter((each: HTMLElement) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
    await visit(page, "?level=41");
    await button(page, "Menu").click();
    await expect(button(page, "How it works")).toBeVisible();
    expect(await small()).toEqual([]);
    await visitMap(page);
    expect(await small()).toEqual([]);
    await button(page, "Daily puzzle").click();
    await expect(button(page, /, today$/)).toBeVisible();
    expect(await small()).toEqual([]);
  });
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the game, the coach and the campaign speak it", async ({ page }) => {
    await visit(page, "?level=1");
    await button(page, "提示").click();
    await expect(message(page)).toContainText("移动");
    await expect(page.locator(".play-game")).not.toContainText(/[a-z]{3}/);
    await button(page, "关卡").click();
    await expect(button(page, "每日一题")).toBeVisible();
    await expect(page.locator(".play-map")).not.toContainText(/\b[a-z]{3}/);
  });
});
