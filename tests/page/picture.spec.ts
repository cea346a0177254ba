import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { shape } from "../screenshot/score";
import { only, screenshot } from "../screenshot/screenshots";
import { decodeGif, decodePng, saved } from "./exports";
import {
  board,
  boardText,
  button,
  expect,
  expectAccessible,
  open,
  PHONE,
  setEditing,
  solution,
  test,
} from "./helpers";

/** Clears in one move. */
const LEVEL = { game: "move-the-box", columns: [[], [], [1, 2], [2, 1], [1, 2], [], []] };
/** Has a lone block, which is a reason to ask. */
const ODD = { game: "panel-de-pon", columns: [[], [1, 2, 1], [2, 3, 2], [1, 2], [1], []] };

const shotOf = (level, tiles = "panels") => screenshot(2, only(tiles, "clouds"), level);
const dialog = (page) => page.getByRole("dialog");
const grid = (page) => dialog(page).getByRole("grid");
const cellAt = (page, x, y) =>
  grid(page).locator(`[role=row]:nth-last-child(${y + 1}) > :nth-child(${x + 1})`);
const pngOf = ({ width, height, data }) =>
  PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));

async function bring(page, bytes, how = "paste") {
  await page.evaluate(
    ([base64, how]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      data.items.add(new File([bytes], "level.png", { type: "image/png" }));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(
        how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options),
      );
    },
    [bytes.toString("base64"), how],
  );
}

async function expectColumns(page, columns) {
  const shown = async () => {
    const rows = (await boardText(page)).reverse();
    return shape(
      [...(rows[0] ?? "")].map((_, x) => rows.map((row) => ".123456789X".indexOf(row[x]))),
    );
  };
  await expect.poll(shown).toBe(shape(columns));
  await expect(dialog(page)).toHaveCount(0);
}

/** The colour in the middle of a cell of a made-up screenshot of Move the Box. */
function colourAt({ picture, truth }, x, y) {
  const cell = truth.frame[2] / 7;
  const at =
    4 *
    (Math.round(truth.frame[3] - (y + 0.5) * cell) * picture.width + Math.round((x + 0.5) * cell));
  return [...picture.data.subarray(at, at + 3)];
}

/** Whether a hundredth of a picture is of a colour. */
function shows({ data }, colour) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += colour.every((value, i) => Math.abs(data[at + i] - value) < 10);
  return count > data.length / 400;
}

test.use({ reducedMotion: "reduce" });

test("a dropped picture is solved with no tap, in its own tiles, which outlast a reload", async ({
  page,
  browser,
}) => {
  const shot = shotOf(LEVEL, "flat");
  const colour = colourAt(shot, 2, 0);
  const onBoard = async (page) => shows(decodePng(await board(page).screenshot()), colour);
  await open(page);
  await bring(page, pngOf(shot.picture), "drop");
  await expectColumns(page, LEVEL.columns);
  await expect(solution(page)).toHaveCount(1);
  await expect.poll(() => onBoard(page)).toBe(true);
  await expectAccessible(page);

  await page.reload();
  await expectColumns(page, LEVEL.columns);
  await expect.poll(() => onBoard(page)).toBe(true);
  await expect(solution(page).locator("image")).toHaveCount(1);
  await setEditing(page);
  await expect(page.getByRole("radio").locator("..").locator("image")).toHaveCount(2);
  await setEditing(page, false);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(shows(decodePng((await saved(page, "Save picture")).bytes), colour)).toBe(true);
  await dialog(page).getByText("More", { exact: true }).click();
  expect(shows(decodeGif((await saved(page, "Animation as GIF")).bytes).frames[0], colour)).toBe(
    true,
  );

  const other = await browser.newPage();
  await other.goto(link);
  await expectColumns(other, LEVEL.columns);
  expect(await onBoard(other)).toBe(false);
  await other.close();
});

test("an answer that disagrees with the level's move count says so, and leads back to the picture", async ({
  page,
}) => {
  await open(page);
  await button(page, "Open").click();
  await expect(dialog(page)).toBeVisible();
  await bring(page, pngOf(shotOf(LEVEL).picture));
  await expectColumns(page, LEVEL.columns);
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await expect(page.getByText("The picture may be misread")).toBeVisible();
  await button(page, "Check the reading").click();
  await expect(dialog(page).getByRole("status").first()).toContainText("may be misread");
  await dialog(page).getByRole("radio", { name: "1", exact: true }).check();
  await button(page, "Use this board").click();
  await expect(solution(page)).toHaveCount(1);
  await expect(page.getByText("may be misread")).toHaveCount(0);
});

test("of two boards, the one that is tapped opens", async ({ page }) => {
  const levels = [
    { ...ODD, columns: [[], [1, 2, 1], [2, 1, 2], [1], [1], []] },
    { ...ODD, columns: [[], [], [1, 1, 2], [2, 2, 1], [], []] },
  ];
  const [left, right] = levels.map((level) => decodePng(pngOf(shotOf(level).picture)));
  const both = new PNG({ width: 2 * left.width, height: left.height });
  PNG.bitblt(left, both, 0, 0, left.width, left.height, 0, 0);
  PNG.bitblt(right, both, 0, 0, left.width, left.height, left.width, 0);
  await open(page);
  await bring(page, PNG.sync.write(both));
  await expect(button(page, "Board 2")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Board 2").click();
  await expectColumns(page, levels[1].columns);
});

/** A black PNG of one bit a pixel, which is small whatever its size. */
function blackPng(width, height) {
  const png = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  const word = (value) => Buffer.from([24, 16, 8, 0].map((shift) => value >>> shift));
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  return Buffer.concat([
    png.subarray(0, 8),
    chunk("IHDR", word(width), word(height), Buffer.from([1, 0, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    chunk("IEND"),
  ]);
}

test("a file that is too large, cut short or without a board is told, and changes no board", async ({
  page,
}) => {
  const png = pngOf(shotOf(LEVEL).picture);
  await open(page);
  const before = await boardText(page);
  const told = (words) => expect(dialog(page)).toContainText(words);
  for (const [bytes, words] of [
    [blackPng(9000, 9000), "more than 64 million pixels"],
    [png.subarray(0, png.length / 2), "cannot open that file"],
    [blackPng(1, 30000), "too narrow"],
    [Buffer.alloc(0), "cannot open that file"],
    [blackPng(300, 400), "No board was found"],
  ]) {
    await bring(page, bytes);
    await told(words);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50e6 + 1)], "big.png", { type: "image/png" }));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  });
  await told("larger than 50 MB");
  await page.keyboard.press("Escape");
  await expect.poll(() => boardText(page)).toEqual(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a doubtful reading asks; corrections move nothing, can be undone and are not dropped unasked", async ({
    page,
  }) => {
    const png = pngOf(shotOf(ODD).picture);
    await open(page);
    await bring(page, png);
    await expect(button(page, "Use this board")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    const place = await grid(page).boundingBox();
    const [lone, usual] = [cellAt(page, 2, 1), await cellAt(page, 1, 0).getAttribute("aria-label")];
    const read = await lone.getAttribute("aria-label");

    await dialog(page).getByRole("radio", { name: "Empty" }).tap();
    await lone.tap();
    await expect(dialog(page).getByRole("status").first()).toContainText(/float/);
    expect(await grid(page).boundingBox()).toEqual(place);
    await button(dialog(page), "Undo").click();
    await expect(lone).toHaveAccessibleName(read);
    await dialog(page).getByRole("radio", { name: usual }).click();
    await lone.click();

    await page.keyboard.press("Escape");
    await expect(dialog(page)).toHaveCount(0);
    await bring(page, png);
    await button(page, "Keep my corrections").click();
    await expect(lone).toHaveAccessibleName(usual);
    await button(page, "Move the grid right").click();
    await button(page, "Use this board").click();
    await expectColumns(page, [[1, 2, 1], [2, 1, 2], [1, 2], [1], [], []]);
  });
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 740, height: 340 } });

  test("a frame is drawn zoomed in, and no control covers the picture", async ({ page }) => {
    const { picture, truth } = shotOf(ODD);
    await open(page);
    await bring(page, pngOf(picture));
    const right = async (locator) => locator.boundingBox().then(({ x, width }) => x + width);
    await expect(grid(page)).toBeInViewport({ ratio: 1 });
    const moves = await dialog(page).getByRole("radio", { name: "6", exact: true }).boundingBox();
    expect(moves.y + moves.height / 2).toBeLessThan((await button(page, "Frame").boundingBox()).y);
    expect((await button(page, "Frame").boundingBox()).x).toBeGreaterThan(await right(grid(page)));
    await button(page, "Frame").click();

    const canvas = dialog(page).locator("canvas");
    await expect(button(page, /First corner/)).toBeVisible();
    const { width } = await canvas.boundingBox();
    await button(page, "Zoom in").click();
    await expect.poll(async () => (await canvas.boundingBox()).width).toBeGreaterThan(1.5 * width);
    await expectAccessible(page);
    const box = await canvas.boundingBox();
    const [left, top, end, bottom] = truth.frame.map((edge) => (edge * box.width) / picture.width);
    await page.mouse.click(box.x + left, box.y + bottom - (bottom - top) / 6);
    await page.mouse.click(box.x + end, box.y + bottom);
    await button(page, "Read the board").click();
    await button(page, "Use this board").click();
    await expectColumns(page, ODD.columns);
  });
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("a broken file is told, and a picture without a board is framed and filled in by keys", async ({
    page,
  }) => {
    await open(page);
    await bring(page, Buffer.from("no picture at all"));
    await expect(dialog(page).getByRole("alert")).toContainText("无法把这个文件当作图片打开");
    await bring(page, PNG.sync.write(new PNG({ width: 200, height: 300 })));
    await expect(dialog(page).getByRole("status").first()).toContainText("没有找到棋盘");
    const corner = button(page, /第一个角/);
    const before = await corner.boundingBox();
    await corner.press("Shift+ArrowDown");
    await expect.poll(async () => (await corner.boundingBox()).y).toBeGreaterThan(before.y);
    await button(page, "识别棋盘").press("Enter");
    await cellAt(page, 0, 0).press("4");
    await expectAccessible(page);
    expect(await dialog(page).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await button(page, "使用这个棋盘").press("Enter");
    await expect.poll(() => boardText(page)).toEqual(["4......"]);
  });
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture that another app shares is solved", async ({ page }) => {
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // The system posts the form that the manifest describes, and shows the page that it leads to.
    const leadsTo = await page.evaluate(
      async (bytes) => {
        const { href } = document.querySelector("link[rel=manifest]");
        const { action, method, params } = (await (await fetch(href)).json()).share_target;
        const body = new FormData();
        body.set(params.files[0].name, new Blob([new Uint8Array(bytes)], { type: "image/png" }));
        return (await fetch(new URL(action, href), { method, body })).url;
      },
      [...pngOf(shotOf(LEVEL).picture)],
    );
    await page.goto("about:blank");
    await page.goto(leadsTo);
    await expectColumns(page, LEVEL.columns);
  });
});
