// <mayan-board> in a page of another origin, which loads the site's element.js.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encode, solve } from "mayan-puzzle";
import { themes } from "../../www/src/draw/theme";
import {
  test as base,
  boardText,
  button,
  cell,
  expect,
  expectAccessible,
  expectBoard,
  PHONE,
  SAMPLE,
  SAMPLE_ROWS,
} from "./helpers";
import { host } from "./host";

const MOVES = solve(SAMPLE).moves;
const CODE = encode({ puzzle: SAMPLE });
const AFTER_ONE = ["....4", "..4.3", ".1134", "12232"];

function record() {
  window.events = [];
  for (const type of ["move", "step", "cleared", "error"]) {
    const note = ({ detail }) =>
      window.events.push(`${type} ${detail?.code ?? detail?.step ?? ""}`.trim());
    document.addEventListener(type, note, true);
  }
}

const test = base.extend({
  host,
  /** Opens a page with this HTML, and waits for its boards. */
  blog: ({ page, host, baseURL }, use) =>
    use(async (html) => {
      const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title>`;
      const script = `<script type="module" src="${baseURL}element.js"></script>`;
      await writeFile(join(host.root, "blog.html"), `${head}${script}<main><h1>Blog</h1>${html}`);
      await page.addInitScript(record);
      await page.goto(`${host.origin}/blog.html`);
      await page.evaluate(async () => {
        await customElements.whenDefined("mayan-board");
        await Promise.all([...document.querySelectorAll("mayan-board")].map((it) => it.ready));
      });
      return page.locator("mayan-board").first();
    }),
});

const events = (page) => page.evaluate(() => window.events);
const set = (element, values) =>
  element.evaluate((it, values) => Object.assign(it, values).ready, values);
const picture = (element) => element.locator("canvas").evaluate((it) => it.toDataURL());

/** The colour at a share of the canvas's width and height. */
const pixel = (element, across, down) =>
  element.locator("canvas").evaluate(
    (canvas, [across, down]) => {
      const at = [canvas.width * across, canvas.height * down];
      const [r, g, b] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
      return `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
    },
    [across, down],
  );
const frameColour = (element) => pixel(element, 0.015, 0.12);

test.use({ reducedMotion: "reduce" });

test("a board in the HTML solves itself, and steps by button and key", async ({ page, blog }) => {
  const element = await blog(`
    <mayan-board captions="<b>one</b> | two">
      3
      1 0
      2 1 0
      2 3 4 0
      3 1 0
      2 4 3 4 0
    </mayan-board>`);
  await expectBoard(page, SAMPLE_ROWS);
  expect(await element.evaluate((it) => it.moves)).toEqual(MOVES);
  await expect(page.getByText("<b>one</b>")).toBeVisible();
  await button(page, "Next move").click();
  await expectBoard(page, AFTER_ONE);
  await expect(page.getByText("two", { exact: true })).toBeVisible();
  await expect(page.getByText("Move 1 of 3: red pyramid")).toBeAttached();
  await page.keyboard.press("End");
  await expectBoard(page, []);
  expect(await events(page)).toEqual(["step 1", "step 3", "cleared"]);
  await expectAccessible(page);
});

test("it is played by drag, by taps, by keys and by script", async ({ page, blog }) => {
  const element = await blog(`<mayan-board puzzle="aa.a." mode="play"></mayan-board>`);
  const ways = [
    () => cell(page, 3, 0).dragTo(cell(page, 2, 0)),
    async () => {
      await cell(page, 3, 0).click();
      await cell(page, 2, 0).click();
    },
    async () => {
      await cell(page, 3, 0).focus();
      await page.keyboard.press("Shift+ArrowLeft");
    },
    async () =>
      expect(await element.evaluate((it) => it.move({ x: 3, y: 0, dir: "left" }))).toBe(true),
  ];
  for (const way of ways) {
    await way();
    await expect(page.getByText("Cleared in 1 move!")).toBeVisible();
    await button(page, "Undo").click();
    await expectBoard(page, ["11.1."]);
  }
  expect(await events(page)).toEqual(ways.flatMap(() => ["move 1", "step 1", "cleared", "step 0"]));
  await expectAccessible(page);
});

test("play keeps to the rules and the limit", async ({ page, blog }) => {
  const element = await blog(`<mayan-board mode="play">1 move<br>aa..a</mayan-board>`);
  const move = (x, dir) => element.evaluate((it, move) => it.move(move), { x, y: 0, dir });
  expect([await move(2, "left"), await move(4, "left"), await move(3, "left")]).toEqual([
    false,
    true,
    false,
  ]);
  await expect(page.getByText("No moves left.")).toBeVisible();
  await expectBoard(page, ["11.1."]);
  expect(await events(page)).toEqual(["error illegal-move", "move 1", "step 1"]);
});

test("under the goal exact, a board that is emptied too soon is not won", async ({
  page,
  blog,
}) => {
  const element = await blog(`<mayan-board mode="play">2 1 0 1 0 0 1 0 0</mayan-board>`);
  await element.evaluate((it) => it.move({ x: 3, y: 0, dir: "left" }));
  await expect(page.getByText("Empty too soon: this puzzle takes exactly 2 moves.")).toBeVisible();
  await expect(page.getByText("1 move left")).toBeVisible();
  await button(page, "Restart").click();
  await element.evaluate((it) => it.move({ x: 0, y: 0, dir: "right" }));
  await element.evaluate((it) => it.move({ x: 3, y: 0, dir: "left" }));
  await expect(page.getByText("Cleared in 2 moves!")).toBeVisible();
});

test("every setting is live, and only a new board starts again", async ({ page, blog }) => {
  const element = await blog(`<mayan-board puzzle="aa.a." moves="3 0 left"></mayan-board>`);
  await set(element, { puzzle: SAMPLE, moves: MOVES, step: 1 });
  await expectBoard(page, AFTER_ONE);
  await button(page, "Next move").click();
  const seen = [await picture(element)];
  const changes = [{ theme: "dark" }, { coordinates: true }, { numbers: true }, { crop: true }];
  for (const change of [...changes, { marks: "0 0" }, { marks: "0 0 right red" }]) {
    await set(element, change);
    await expect.poll(async () => seen.includes(await picture(element))).toBe(false);
    seen.push(await picture(element));
  }
  await set(element, { puzzle: { ...SAMPLE } });
  expect(await element.evaluate((it) => it.step)).toBe(2);

  await element.evaluate((it) => it.setAttribute("step", "0"));
  await expectBoard(page, SAMPLE_ROWS);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh"));
  await expect(button(page, "下一步")).toBeVisible();
  await set(element, { lang: "en", mode: "still" });
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  await element.evaluate((it) =>
    Object.assign(it, { puzzle: null, moves: null, textContent: "b...." }),
  );
  await expectBoard(page, ["2...."]);
  expect((await events(page)).filter((event) => event.startsWith("error"))).toEqual([]);
});

test("it follows the host's CSS, and fits 200 pixels", async ({ page, blog }) => {
  const element = await blog(`<mayan-board puzzle="${CODE}" style="width:200px"></mayan-board>`);
  await expect.poll(() => frameColour(element)).toBe(themes.light.stone);
  await page.addStyleTag({ content: "body { color: #eee; background: #111 }" });
  await expect.poll(() => frameColour(element)).toBe(themes.dark.stone);
  await page.addStyleTag({ content: "main { --mayan-frame: teal; --mayan-colour-1: rgb(1 2 3) }" });
  await expect.poll(() => frameColour(element)).toBe("#008080");
  expect(await pixel(element, 44 / 548, 722 / 782)).toBe("#010203");

  const box = await element.boundingBox();
  for (const part of await element.locator("button:visible, input, canvas").all()) {
    const { x, width } = await part.boundingBox();
    expect(x).toBeGreaterThanOrEqual(box.x);
    expect(x + width).toBeLessThanOrEqual(box.x + 200);
    expect(width).toBeGreaterThanOrEqual(24);
  }
});

test("a fault is shown in place and fired, until it is mended", async ({ page, blog }) => {
  const element = await blog(`<mayan-board puzzle="aaa.."></mayan-board>`);
  await expect(page.getByRole("alert")).toContainText("already in a line at (0, 0)");
  await expect(page.getByRole("grid")).toHaveCount(0);
  for (const [change, words] of [
    [{ puzzle: "aa.a.", moves: "2 0 left" }, "there is no block there"],
    [{ moves: null, mode: "edit" }, "one of replay, play, still"],
    [{ mode: null, marks: "0 7" }, "[0].y: expected a whole number from 0 to 6"],
  ]) {
    await set(element, change);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await set(element, { marks: null, puzzle: "aa..." });
  await expectBoard(page, ["11..."]);
  await expect(page.getByText("This board has no solution.")).toBeVisible();
  const codes = ["run", "illegal-move", "bad-option", "bad-option"];
  expect(await events(page)).toEqual(codes.map((code) => `error ${code}`));
});

test("twenty boards share a module, rest out of view and leave the host alone", async ({
  page,
  blog,
}) => {
  await page.addInitScript(() => {
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      this.canvas.dataset.drawn = "yes";
      clear.apply(this, area);
    };
    window.namesBefore = ["namesBefore", "events", ...Object.keys(window)];
  });
  const [modules, workers] = [[], []];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request));
  page.on("worker", (worker) => workers.push(worker));
  const first = await blog(`<mayan-board puzzle="${CODE}" autoplay loop></mayan-board>`.repeat(20));
  const last = page.locator("mayan-board").last();
  // The first has gone all the way round, in which time the last must have done nothing.
  await expect.poll(async () => (await events(page)).includes("step 0")).toBe(true);
  await expect(first.locator("canvas")).toHaveAttribute("data-drawn");
  await expect(last.locator("canvas")).not.toHaveAttribute("data-drawn");
  expect(await last.evaluate((it) => [it.step, it.moves.length])).toEqual([0, 3]);

  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => boardText(last)).toEqual(AFTER_ONE);
  await expect(button(first, "Play the moves")).toBeAttached();
  expect(modules).toHaveLength(1);
  expect(workers.length).toBeGreaterThan(0);
  expect(workers.length).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
  const traces = await page.evaluate(() => [
    ...Object.keys(window).filter((name) => !window.namesBefore.includes(name)),
    ...Object.keys(localStorage),
    ...document.styleSheets,
    ...document.adoptedStyleSheets,
  ]);
  expect(traces).toEqual([]);
});

test("a game survives a move in the page, and early properties count", async ({ page, blog }) => {
  const element = await blog(`<mayan-board></mayan-board><div></div>
    <script>Object.assign(document.querySelector("mayan-board"), { puzzle: "aa..a", mode: "play" })</script>`);
  await element.evaluate((it) => it.move({ x: 4, y: 0, dir: "left" }));
  await element.evaluate((it) => it.nextElementSibling.append(it));
  await expectBoard(page, ["11.1."]);
  await cell(page, 3, 0).dragTo(cell(page, 2, 0));
  await expect(page.getByText("Cleared in 2 moves!")).toBeVisible();
});

test("each example runs beside its source", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto("examples.html");
  await expect(page.getByRole("grid")).toHaveCount(6);
  await expect(page.getByRole("alert")).toHaveText(/floats at/);
  await expect(page.locator("section pre")).toHaveCount(7);
  for (const name of ["replay", "style"]) {
    await expect(button(page.locator(`#${name}`), "Next move")).toBeEnabled();
  }
  await expect(page.getByText("points at your own computer")).toBeVisible();
  await button(page, "Show me").click();
  await expect(page.locator("output")).toHaveText('{"x":3,"y":0,"dir":"left"} ✓');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger on a block moves it, and one on an empty cell scrolls", async ({ page, blog }) => {
    const viewport = '<meta name="viewport" content="width=device-width">';
    await blog(`${viewport}<mayan-board mode="play">aa..a</mayan-board><p style="height:200vh">`);
    const screen = await page.context().newCDPSession(page);
    async function swipe(from, across, down) {
      const box = await from.boundingBox();
      const at = (share) => [
        {
          x: box.x + box.width * (0.5 + share * across),
          y: box.y + box.width * (0.5 + share * down),
        },
      ];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.3, 0.6, 1]) {
        await screen.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: at(share),
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(cell(page, 4, 0), -1, -0.5);
    await expectBoard(page, ["11.1."]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(cell(page, 2, 2), 0, -2);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});
