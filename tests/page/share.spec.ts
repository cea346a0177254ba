import jsQR from "jsqr";
import { decode, encode, parse, solve } from "mayan-puzzle";
import { themes } from "../../www/src/draw/theme";
import { blocksIn, decodeGif, decodePng, decodeSvg, hexAt, saved } from "./exports";
import {
  boardText,
  cell,
  expect,
  expectAccessible,
  open,
  paste,
  SAMPLE as puzzle,
  SAMPLE_ROWS as START,
  test,
} from "./helpers";

const SIZE = { width: 5, rows: 7 };
const { moves } = solve(puzzle);

const button = (page, name) => page.getByRole("button", { name });
const linkOf = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function share(page, shared, { more = true } = {}) {
  await open(page, shared);
  await button(page, "Share").click();
  if (more) await page.getByRole("dialog").getByText("More", { exact: true }).click();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });

test.describe("links", () => {
  test("the link opens the same replay at the same step", async ({ page, context }) => {
    await open(page, { puzzle, moves });
    await button(page, "Next move").click();
    await expect.poll(() => boardText(page)).not.toEqual(START);
    const afterOne = await boardText(page);
    await button(page, "Share").click();
    await button(page, "Copy link").click();
    const link = await linkOf(page);
    expect(await clipboard(page)).toBe(link);
    expect(decode(link)).toMatchObject({ puzzle, moves, step: 1 });
    await expect(button(page, "Share")).toHaveCount(1);

    const other = await context.newPage();
    await other.goto(link);
    await expect(other.getByRole("list", { name: "Solution" }).getByRole("listitem")).toHaveCount(
      3,
    );
    expect(await boardText(other)).toEqual(afterOne);
  });

  test("a replay at its end goes out from its start, unless asked", async ({ page }) => {
    await share(page, { puzzle, moves, step: 3 });
    expect(decode(await linkOf(page)).step ?? 0).toBe(0);
    await page.getByLabel("Start after move 3").check();
    expect(decode(await linkOf(page)).step).toBe(3);
  });

  test("the board alone spoils nothing, and a challenge opens in Play", async ({ page }) => {
    await share(page, { puzzle, moves, step: 2 });
    await page.getByRole("radio", { name: "Board only" }).check();
    expect(new URL(await linkOf(page)).hash).toBe(`#${encode({ puzzle })}`);
    expect(blocksIn(decodePng((await saved(page, "Save picture")).bytes), SIZE)).toEqual(START);

    await page.getByRole("radio", { name: "Challenge" }).check();
    const link = await linkOf(page);
    expect(link).toContain(`/?play#${encode({ puzzle })}`);
    await page.goto(link);
    await expect.poll(() => boardText(page)).toEqual(START);
    await expect(button(page, "Hint")).toBeVisible();
  });

  test("a game gives its challenge, and its moves only on request", async ({ page }) => {
    await open(page, { puzzle }, "play");
    await cell(page, 2, 1).dragTo(cell(page, 3, 1));
    await expect.poll(() => boardText(page)).not.toEqual(START);
    await button(page, "Menu").click();
    await button(page, "Share").click();
    expect(await linkOf(page)).toMatch(/\?play#/);
    expect(decode(await linkOf(page)).moves ?? []).toEqual([]);
    await page.getByRole("dialog").getByText("More", { exact: true }).click();
    await page.getByRole("radio", { name: "Replay" }).check();
    expect(decode(await linkOf(page)).moves).toEqual(moves.slice(0, 1));
  });

  test("on localhost it offers the code, which pastes into any copy", async ({ page }) => {
    await share(page, { puzzle }, { more: false });
    await expect(page.getByText("opens only on this computer")).toBeVisible();
    await button(page, "Copy code").click();
    const code = await clipboard(page);
    await open(page, { puzzle: { columns: [[1], [], [], [], []] } });
    await paste(page, code);
    await expect.poll(() => boardText(page)).toEqual(START);
  });

  test("an invalid board has a picture but no link", async ({ page }) => {
    await open(page);
    await paste(page, "a....\n.....\nb....");
    await expect.poll(() => boardText(page)).toEqual(["1....", ".....", "2...."]);
    await button(page, "Share").click();
    await expect(page.getByText("A link holds only a valid board")).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
    const picture = decodePng((await saved(page, "Save picture")).bytes);
    expect(blocksIn(picture, SIZE)).toEqual(["1....", "2...."]);
  });

  test("the QR code and the share sheet carry the link", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.sent = data;
      };
    });
    await page.emulateMedia({ colorScheme: "dark" });
    await share(page, { puzzle, moves });
    await button(page, "Send to").click();
    expect(await page.evaluate(() => window.sent.url)).toBe(await linkOf(page));
    await button(page, "QR code").click();
    const { data, width, height } = decodePng(
      await page.getByRole("img", { name: "QR code" }).screenshot(),
    );
    const read = jsQR(new Uint8ClampedArray(data), width, height, {
      inversionAttempts: "dontInvert",
    });
    expect(read?.data).toBe(await linkOf(page));
  });
});

test("each text reads back as the board, and says what it leaves out", async ({ page }) => {
  await share(page, { puzzle, moves });
  const copied = async (format) => {
    await page.getByRole("radio", { name: format }).check();
    await button(page, "Copy text").click();
    return clipboard(page);
  };
  expect(await copied("Contest text")).toBe("3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
  expect(parse(await copied("Grid")).puzzle.columns).toEqual(puzzle.columns);
  await expect(page.getByText(/does not keep the goal/)).toBeVisible();
  expect(parse(await copied("JSON"))).toMatchObject({ puzzle, moves });
  await expect(page.getByText(/does not keep/)).toHaveCount(0);
});

test("contest text takes its number from the answer, or says that it needs one", async ({
  page,
}) => {
  await share(page, { puzzle: { columns: puzzle.columns }, moves });
  await page.getByRole("radio", { name: "Contest text" }).check();
  await expect(page.getByRole("textbox", { name: "Contest text" })).toHaveValue(/^3\n1 0\n/);
  await page.getByRole("radio", { name: "Board only" }).check();
  await expect(page.getByText("Set a limit, or solve the board first")).toBeVisible();
});

test.describe("pictures", () => {
  const columns = [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 2], [2], [], [10, 9], [], [3]];
  const tall = { puzzle: { columns, rows: 12 } };

  test("PNG and SVG show a 6 × 12 board in the page's theme", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await share(page, tall);
    const [png, svg] = [
      await saved(page, "This position as PNG"),
      await saved(page, "This position as SVG"),
    ];
    expect([png.name, svg.name]).toEqual(["mayan.png", "mayan.svg"]);
    for (const picture of [decodePng(png.bytes), await decodeSvg(page, svg.bytes)]) {
      expect(blocksIn(picture, { width: 6, rows: 12 })).toEqual(await boardText(page));
      expect(hexAt(picture, 1, 1)).toBe(themes.dark.page);
    }
  });

  test("a saved picture or GIF is shown too, for a long press", async ({ page }) => {
    await share(page, {
      puzzle: { columns: [[1], [1], [], [1], []] },
      moves: [{ x: 3, y: 0, dir: "left" }],
    });
    for (const [name, type] of [
      ["Save picture", "png"],
      ["Animation as GIF", "gif"],
    ]) {
      const file = await saved(page, name);
      const image = page.getByRole("img", { name: file.name });
      await expect(image).toHaveAttribute(
        "src",
        `data:image/${type};base64,${file.bytes.toString("base64")}`,
      );
      await expect.poll(() => image.evaluate((it) => it.naturalWidth)).toBeGreaterThan(300);
      await expect(image).toBeInViewport();
    }
  });

  test("coordinates and numbers come on request", async ({ page }) => {
    await share(page, { puzzle: { columns: [[9], [], [], [], []] } });
    const words = async () =>
      (await decodeSvg(page, (await saved(page, "This position as SVG")).bytes)).words;
    expect(await words()).toEqual([]);
    await page.getByLabel("With coordinates").check();
    await page.getByLabel("With colour numbers").check();
    expect((await words()).join("")).toBe("01234" + "0123456" + "9");
  });

  test("the picture of all steps and the GIF show each position in turn", async ({ page }) => {
    await open(page, { puzzle, moves });
    const positions = [START];
    for (const _ of moves) {
      await button(page, "Next move").click();
      await expect.poll(() => boardText(page)).not.toEqual(positions.at(-1));
      positions.push(await boardText(page));
    }
    await button(page, "Share").click();
    await page.getByRole("dialog").getByText("More", { exact: true }).click();

    const svg = await decodeSvg(page, (await saved(page, "All steps as SVG")).bytes);
    expect(svg.words).toEqual(["Move 1 of 3", "Move 2 of 3", "Move 3 of 3", "Cleared"]);
    for (const sheet of [svg, decodePng((await saved(page, "All steps as PNG")).bytes)]) {
      expect(positions.map((_, panel) => blocksIn(sheet, SIZE, { panel, panels: 4 }))).toEqual(
        positions,
      );
    }

    const gif = await saved(page, "Animation as GIF");
    const { frames, loops } = decodeGif(gif.bytes);
    const rests = frames.filter(({ delay }) => delay > 500);
    expect(rests.map((frame) => blocksIn(frame, SIZE))).toEqual(positions);
    expect(
      new Set(frames.map(({ data }) => Buffer.from(data).toString("latin1"))).size,
    ).toBeGreaterThan(40);
    expect(loops).toBe(0);
    expect(gif.bytes.length).toBeLessThan(600_000);
  });

  test("the page answers while a long GIF is made, and Cancel ends it", async ({ page }) => {
    const toAndFro = Array(400).fill({ x: 0, y: 0, dir: "right" });
    await share(page, { puzzle: { columns: [[1], [2], [], [], []] }, moves: toAndFro });
    const encoder = page.waitForEvent("worker", (worker) => worker.url().includes("gif"));
    await button(page, "Animation as GIF").click();
    const ended = (await encoder).waitForEvent("close");
    const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
    await expect.poll(progress).toBeGreaterThan(0);
    await button(page, "Cancel").click();
    await ended;
    await expect(button(page, "Animation as GIF")).toBeFocused();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("the GIF and QR libraries load only when asked for, and a failure is told", async ({
  page,
}) => {
  const asked = [];
  await page.route(/assets\/(gif|qr)/, (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  await share(page, { puzzle, moves });
  await saved(page, "Save picture");
  expect(asked).toEqual([]);
  await button(page, "QR code").click();
  await expect(page.getByText("The QR code could not be loaded")).toBeVisible();
  await button(page, "Animation as GIF").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "The picture could not be made",
  );
});

for (const [locale, colorScheme, names] of [
  ["en-US", "light", ["Share", "More", "QR code", "Embed", "Copy link", "Save picture"]],
  ["zh-CN", "dark", ["分享", "更多", "二维码", "嵌入网页", "复制链接", "保存图片"]],
]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ locale, colorScheme, viewport: { width: 320, height: 568 } });

    test("the common actions are in view, and all of it is accessible", async ({ page }) => {
      const [share, more, qr, embed, ...common] = names;
      await open(page, { puzzle, moves, step: 1 });
      await button(page, share).click();
      for (const name of common) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      const dialog = page.getByRole("dialog");
      await dialog.getByText(more, { exact: true }).click();
      for (const name of [qr, embed]) {
        await button(page, name).click();
        await expectAccessible(page);
      }
      expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    });
  });
}
