import { mistakes, screenshot } from "../screenshot/screenshots";
import { tuned } from "../screenshot/styles";
import { boardText, expect, expectAccessible, open, test } from "./helpers";

const GAMES = { 5: "Mayan", 7: "Move the Box", 6: "Panel de Pon" };

/** The first seeded screenshot of a board that wide. */
function shotOf(width, tiles) {
  const styles = {
    tiles: { [tiles]: tuned.tiles[tiles] },
    backgrounds: { clouds: tuned.backgrounds.clouds },
  };
  for (let seed = 1; ; seed++) {
    const shot = screenshot(seed, styles);
    if (shot.size.width === width) return shot;
  }
}

const dialog = (page) => page.getByRole("dialog");
const button = (page, name) => page.getByRole("button", { name });
const grid = (page) => dialog(page).getByRole("grid");

async function pasteImage(page, bytes) {
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }),
      );
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    },
    [...bytes],
  );
}

/** Where the two corners of the shot's frame are on the screen. */
async function cornersOf(page, { frame }) {
  const canvas = dialog(page).locator("canvas");
  const box = await canvas.boundingBox();
  const scale = box.width / (await canvas.evaluate(({ width }) => width));
  const at = (x, y) => [box.x + x * scale, box.y + y * scale];
  return [at(frame.left, frame.top), at(frame.right, frame.bottom)];
}

async function expectBoard(page, { cells, size }) {
  await button(page, "Use this board").click();
  await expect(dialog(page)).toHaveCount(0);
  const rows = (await boardText(page)).reverse();
  expect(rows[0]).toHaveLength(size.width);
  const read = cells.map((column, x) =>
    column.map((_, y) => ".123456789X".indexOf(rows[y]?.[x] ?? ".")),
  );
  expect(mistakes(read, cells)).toBe(0);
}

test.use({ reducedMotion: "reduce" });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true });

  test("a picked picture becomes a board by taps alone, and the next needs no framing", async ({
    page,
  }) => {
    const shot = shotOf(6, "panels");
    await open(page);
    const before = await boardText(page);
    await page.getByRole("tab", { name: "Edit" }).tap();
    await button(page, "Screenshot").tap();
    await expectAccessible(page);
    const choosing = page.waitForEvent("filechooser");
    await button(page, "Choose a picture").tap();
    await (await choosing).setFiles({
      name: "level.jpg",
      mimeType: "image/jpeg",
      buffer: shot.file,
    });
    await dialog(page).getByRole("radio", { name: GAMES[6] }).tap();
    for (const corner of await cornersOf(page, shot)) await page.touchscreen.tap(...corner);
    await expectAccessible(page);
    await button(page, "Read the board").tap();
    // A tap that strays outside the dialog loses nothing.
    await page.touchscreen.tap(2, 2);
    await expect(grid(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await expectBoard(page, shot);
    await expect(page.getByRole("button", { name: "Solve", exact: true })).toBeInViewport();
    await button(page, "Undo").last().tap();
    await expect.poll(() => boardText(page)).toEqual(before);

    await page.reload();
    await expect(page.getByRole("grid")).toBeVisible();
    await pasteImage(page, shot.file);
    await dialog(page).getByRole("radio", { name: GAMES[6] }).tap();
    await button(page, "Read the board").tap();
    await expectBoard(page, shot);
  });
});

test("a pasted picture is framed by dragging, and taps and keys correct its cells", async ({
  page,
}) => {
  const shot = shotOf(7, "numbered");
  await open(page);
  await pasteImage(page, shot.file);
  await dialog(page).getByRole("radio", { name: GAMES[7] }).check();
  for (const [index, corner] of (await cornersOf(page, shot)).entries()) {
    await button(page, /corner/)
      .nth(index)
      .hover();
    await page.mouse.down();
    await page.mouse.move(...corner, { steps: 3 });
    await page.mouse.up();
  }
  await button(page, "Read the board").click();

  const x = shot.cells.findIndex((column) => column[1] > 0);
  const cell = grid(page).getByRole("row").last().getByRole("gridcell").nth(x);
  const name = await cell.getAttribute("aria-label");
  await cell.click();
  await expect(cell).not.toHaveAccessibleName(name);
  await page.keyboard.press("Delete");
  await expect(cell).toHaveAccessibleName("empty");
  await expect(dialog(page).getByRole("status")).toContainText(/float/);
  await dialog(page).getByRole("radio", { name }).check();
  await cell.click();
  await expectBoard(page, shot);
});

test("the keyboard alone frames a board and changes the number of colours", async ({ page }) => {
  const shot = shotOf(5, "panels");
  await open(page);
  await pasteImage(page, shot.file);
  await expect(button(page, "Read the board")).toBeVisible();
  for (const [index, target] of (await cornersOf(page, shot)).entries()) {
    const corner = button(page, /corner/).nth(index);
    const picture = await dialog(page).locator("canvas").boundingBox();
    const { x, y, width } = await corner.boundingBox();
    const steps = (from, to) =>
      Math.round((200 * (to - from - width / 2)) / Math.max(picture.width, picture.height));
    const [across, down] = [steps(x, target[0]), steps(y, target[1])];
    await corner.focus();
    for (let i = 0; i < Math.abs(across); i++)
      await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    for (let i = 0; i < Math.abs(down); i++)
      await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  }
  await button(page, "Read the board").press("Enter");
  await expect(dialog(page).getByText("Tap a cell to correct it")).toBeFocused();

  const kinds = page.getByRole("spinbutton", { name: "Kinds of block" });
  const count = new Set(shot.cells.flat().filter(Boolean)).size;
  await expect(kinds).toHaveValue(String(count));
  await kinds.press("ArrowDown");
  await expect(kinds).toHaveValue(String(count - 1));
  await kinds.press("ArrowUp");
  await expect(kinds).toHaveValue(String(count));
  await expectBoard(page, shot);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", viewport: { width: 320, height: 568 } });

  test("a broken file and a frame with no room are told", async ({ page }) => {
    const shot = shotOf(5, "flat");
    await open(page);
    await pasteImage(page, Buffer.from("no picture at all"));
    await expect(dialog(page).getByRole("alert")).toContainText("无法把这个文件当作图片打开");
    await pasteImage(page, shot.file);
    const [corner] = await cornersOf(page, shot);
    await page.mouse.click(...corner);
    await page.mouse.click(corner[0] + 1, corner[1] + 60);
    await button(page, "识别棋盘").click();
    await expect(dialog(page).getByRole("alert")).toContainText("框太小");
    await expectAccessible(page);
    expect(await dialog(page).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});
