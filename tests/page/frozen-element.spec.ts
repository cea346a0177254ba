// HTML on other people's pages, which every release must show this way.
// Add to this file; change nothing in it.

import { button, cell, expect, expectBoard, test } from "./helpers";

test.use({ reducedMotion: "reduce" });

async function blog(page, html) {
  const body = `<!doctype html><html lang="en"><script type="module" src="element.js"></script>${html}`;
  await page.route("**/blog.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("blog.html");
  return page.locator("mayan-board");
}

test("a replay with every attribute", async ({ page }) => {
  const element = await blog(
    page,
    `<mayan-board game="mayan" mode="replay" theme="dark" lang="zh" step="1" loop crop coordinates
        numbers moves="2 1 right; 3 1 1, 3 0 right" marks="0 0; 1 0 right red @1" captions="a | b">
      ....d
      ..d.c
      .acad
      abbcb
    </mayan-board>`,
  );
  await expectBoard(page, ["....4", "..4.3", ".1134", "12232"]);
  await expect(element.locator("[part=caption]")).toHaveText("b");
  await expect(
    element.locator("[part=controls]").getByRole("button", { name: "下一步" }),
  ).toBeVisible();
  await expect(element.locator("[part=board], [part=note]")).toHaveCount(2);
});

test("a game, with its method and its events", async ({ page }) => {
  const element = await blog(page, '<mayan-board puzzle="aa.a." mode="play"></mayan-board>');
  await expectBoard(page, ["11.1."]);
  const move = { x: 3, y: 0, dir: "left" };
  const heard = await element.evaluate(async (board, move) => {
    const details = {};
    for (const name of ["move", "step", "cleared"]) {
      board.addEventListener(name, ({ detail }) => Object.assign(details, { [name]: detail }));
    }
    await board.ready;
    return [await board.move(move), details, board.moves, board.step];
  }, move);
  const details = { move: { move, step: 1 }, step: { step: 1 }, cleared: { moves: [move] } };
  expect(heard).toEqual([true, details, [move], 1]);
});

test("an embedded player that plays by itself, and one to play", async ({ page }) => {
  await page.goto("embed.html?autoplay&loop#1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L");
  await expect(button(page, "Pause")).toBeVisible();
  await page.goto("embed.html?mode=play#1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L");
  await cell(page, 3, 0).dragTo(cell(page, 4, 0));
  await expectBoard(page, []);
});

test("an embedded board that stands still", async ({ page }) => {
  await page.goto("embed.html?mode=still&theme=light#1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L");
  await expectBoard(page, ["....4", "..4.3", ".1143", "12232"]);
  await expect(button(page, "Next move")).toBeHidden();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("properties that take objects, the replay's methods, and errors", async ({ page }) => {
  const element = await blog(page, '<mayan-board puzzle="1pV9BiBCBiRkQIJkYADXwZ0B"></mayan-board>');
  await expectBoard(page, ["....4", "..4.3", ".1314", "12232"]);
  await element.evaluate(async (board) => {
    Object.assign(board, {
      puzzle: { columns: [[2], [2], [], [2]] },
      moves: [{ x: 3, y: 0, dir: "left" }],
      marks: [{ x: 3, y: 0, dir: "left", colour: "green", step: 0 }],
      captions: ["before", "after"],
      loop: true,
    });
    await board.ready;
  });
  await expectBoard(page, ["22.2"]);
  await expect(element.locator("[part=caption]")).toHaveText("before");
  await element.evaluate((board) => board.play());
  await expect(button(page, "Pause")).toBeVisible();
  await element.evaluate((board) => board.pause());
  await expect(button(page, "Pause")).toBeHidden();

  const code = await element.evaluate(
    (board) =>
      new Promise((resolve) => {
        board.addEventListener("error", ({ detail }) => resolve(detail.code));
        board.setAttribute("puzzle", '{"columns": [[11]]}');
      }),
  );
  expect(code).toBe("bad-colour");
  await expect(element.locator("[part=error]")).toBeVisible();
});

test("custom properties colour the picture", async ({ page }) => {
  const names = ["frame", "well", "colour-1", "colour-10"];
  const html = names.map(
    (name, index) =>
      `<mayan-board mode="still" crop puzzle="aj.a." style="--mayan-${name}: rgb(255 0 ${index})"></mayan-board>`,
  );
  const element = await blog(page, html.join(""));
  for (const [index, name] of names.entries()) {
    const shows = (canvas, blue) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff0000ff + blue * 0x10000);
    };
    const canvas = element.nth(index).locator("canvas");
    await expect.poll(() => canvas.evaluate(shows, index), name).toBe(true);
  }
});
