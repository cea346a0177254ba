import { SAMPLE_MOVES } from "./boards";
import {
  button,
  expect,
  expectBoard,
  open,
  SAMPLE,
  SAMPLE_ROWS,
  setEditing,
  test,
} from "./helpers";

const REPLAY = { puzzle: SAMPLE, moves: SAMPLE_MOVES };
const AFTER_ONE = ["....4", "..4.3", ".1134", "12232"];
const AFTER_TWO = ["....4", "..4.3", ".1143", "12232"];

const picture = (page) => page.locator(".board-canvas").evaluate((canvas) => canvas.toDataURL());

/** Counts the frames asked for, and those drawn on the board. */
function countDrawing(): void {
  window.drawn = 0;
  window.asked = 0;
  const clear = CanvasRenderingContext2D.prototype.clearRect;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.className === "board-canvas") window.drawn++;
    clear.apply(this, area);
  };
  const ask = requestAnimationFrame;
  window.waitFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise((done) => ask(done));
  };
  window.requestAnimationFrame = (callback) => {
    window.asked++;
    return ask(callback);
  };
}

test("buttons, keys and the list step through the moves, and each is announced", async ({
  page,
}) => {
  await open(page, REPLAY);
  const address = page.url();
  const entries = await page.evaluate(() => history.length);
  await button(page, "Next move").click();
  await expectBoard(page, AFTER_ONE);
  await expect(page.locator("#announcer")).toContainText(
    "Move 1 of 3: red pyramid at (2, 1) right",
  );
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, AFTER_TWO);
  await page.keyboard.press("End");
  await expect(page.locator("#announcer")).toContainText("The board is clear");
  await button(page, "Previous move").click();
  await expectBoard(page, AFTER_TWO);
  await page.keyboard.press("Home");
  await expectBoard(page, SAMPLE_ROWS);
  const second = page.getByRole("list", { name: "Solution" }).getByRole("button").nth(1);
  await second.click();
  await expectBoard(page, AFTER_TWO);
  await expect(second).toHaveAttribute("aria-current", "step");

  expect(page.url()).toBe(address);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the scrubber stops in the middle of a move", async ({ page }) => {
  await open(page, REPLAY);
  const scrubber = page.getByRole("slider");
  const seen = new Set();
  for (const progress of ["0", "0.5", "1", "2.3", "2.6", "3"]) {
    await scrubber.fill(progress);
    seen.add(await picture(page));
  }
  expect(seen.size).toBe(6);
  await scrubber.press("ArrowLeft");
  await expect(scrubber).toHaveAttribute("aria-valuetext", "2 of 3 moves played");
});

test("it plays to the end at the chosen speed, and then draws nothing", async ({ page }) => {
  await page.addInitScript(countDrawing);
  await open(page, REPLAY);
  await button(page, "Speed 1×").click();
  await button(page, "Speed 2×").click();
  await button(page, "Play the moves").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(button(page, "Play the moves")).toBeVisible();
  await expectBoard(page, []);

  const counts = () =>
    page.evaluate(() => [window.drawn, window.asked, document.getAnimations().length]);
  const someFrames = () => page.evaluate(() => window.waitFrames(10));
  await someFrames();
  const atRest = await counts();
  expect(atRest[0]).toBeGreaterThan(5);
  await someFrames();
  expect(await counts()).toEqual([atRest[0], atRest[1], 0]);
  await page.reload();
  await expect(button(page, "Speed 4×")).toBeVisible();
});

test("with reduced motion a move takes one frame", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(countDrawing);
  await open(page, { ...REPLAY, step: 2 });
  await expect.poll(() => page.evaluate(() => window.drawn)).toBeGreaterThan(0);
  const before = await page.evaluate(() => window.drawn);
  await button(page, "Next move").click();
  await expectBoard(page, []);
  expect(await page.evaluate(() => window.drawn)).toBe(before + 1);
});

test("the next move has an arrow, which the editor leaves out", async ({ page }) => {
  await open(page, { puzzle: SAMPLE });
  await page.waitForFunction(() => document.querySelector(".board-canvas").width !== 300);
  const plain = await picture(page);
  await open(page, REPLAY);
  await page.waitForFunction(() => document.querySelector(".board-canvas").width !== 300);
  expect(await picture(page)).not.toBe(plain);
  await setEditing(page, true);
  await expect.poll(() => picture(page)).toBe(plain);
});

test("the canvas follows the pixel ratio as it changes", async ({ page, context }) => {
  await open(page);
  const ratio = () =>
    page
      .locator(".board-canvas")
      .evaluate((canvas) => (canvas.width / canvas.clientWidth).toFixed(1));
  await expect.poll(ratio).toBe("1.0");
  const browser = await context.newCDPSession(page);
  const { width, height } = page.viewportSize();
  // The browser looks at media queries again only if the window changes too, as it does on zoom.
  const screen = { width: width - 1, height, deviceScaleFactor: 2.5, mobile: false };
  await browser.send("Emulation.setDeviceMetricsOverride", screen);
  await expect.poll(ratio).toBe("2.5");
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`it steps by slide, fall and clear (reduced motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const puzzle = { columns: [[1], [1], [], [2, 1], []] };
    await open(page, { puzzle, moves: [{ x: 3, y: 1, dir: "left" }] });
    const caption = page.locator(".replay-caption");
    await button(page, "Next slide, fall or clear").click();
    await expectBoard(page, ["..1..", "11.2."]);
    await expect(caption).toHaveText("Move 1, next: a block falls");
    await page.keyboard.press("Shift+ArrowRight");
    await expectBoard(page, ["1112."]);
    await expect(page.locator("#announcer")).toContainText("next: 3 blocks clear");
    await page.keyboard.press(".");
    await expectBoard(page, ["...2."]);
    await expect(caption).toBeHidden();
    await button(page, "Back one slide, fall or clear").click();
    await expectBoard(page, ["1112."]);
    await button(page, "Previous move").click();
    await expectBoard(page, ["...1.", "11.2."]);
  });
}

test("Space pauses right after Solve, and Pause freezes inside a move", async ({ page }) => {
  await open(page, { puzzle: SAMPLE });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Solve").click();
  await expect(button(page, "Pause")).toBeVisible();
  await page.clock.runFor(1100);
  await page.keyboard.press("Space");
  await expect(button(page, "Play the moves")).toBeVisible();
  await expect(page.locator(".replay-caption")).toHaveText("Move 1: two blocks swap");
  const frozen = await picture(page);
  await page.clock.runFor(3000);
  expect(await picture(page)).toBe(frozen);
});
