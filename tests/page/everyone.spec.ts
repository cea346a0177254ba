import { SAMPLE_MOVES, SAMPLE_TEXT } from "./boards";
import {
  board,
  button,
  cell,
  expect,
  expectAccessible,
  open,
  panel,
  paste,
  SAMPLE,
  setEditing,
  showRules,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

const background = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
const picture = (page) => page.locator(".board-canvas").evaluate((canvas) => canvas.toDataURL());

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 320, 568],
] as const) {
  test(`axe finds nothing in Solve or its dialogs: ${colorScheme}, ${width} wide`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES, step: 1 });
    await expectAccessible(page);
    await showRules(page);
    await expectAccessible(page);
    await button(page, "Done").click();
    await paste(page, "a....\n.bb..");
    await expect(button(page, "Settle")).toBeVisible();
    await expectAccessible(page);

    const dialogs = {
      "How it works": () => {},
      Settings: () => {},
      Open: () => button(page, "Read the text").click(),
      "My boards": () => button(page.getByRole("dialog"), "Save").click(),
    };
    for (const [name, use] of Object.entries(dialogs)) {
      await button(page, name).click();
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await use();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(button(page, name)).toBeFocused();
    }
  });
}

test("the board is a grid whose cells say what they hold", async ({ page }) => {
  await open(page);
  await expect(board(page).getByRole("row")).toHaveCount(7);
  await expect(board(page).getByRole("gridcell", { name: "empty" })).toHaveCount(23);
  await expect(cell(page, 4, 3)).toHaveAccessibleName("colour 4, blue waves");
});

test("? lists the keys, and How it works has pictures", async ({ page }) => {
  await open(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Rules" }).check();
  await expect(page.getByRole("dialog").locator("canvas")).toHaveCount(6);
  await page.getByRole("radio", { name: "Features" }).check();
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveText([
    "Solve",
    "Play",
    "Contest",
    "Keeping and sharing",
  ]);
  await expectAccessible(page);
  await page.mouse.click(2, 2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the theme follows the system until one is chosen, and settings are kept", async ({
  page,
}) => {
  await open(page);
  const light = await background(page);
  await page.waitForFunction(() => document.querySelector(".board-canvas").width !== 300);
  const lightBoard = await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => background(page)).not.toBe(light);
  await expect.poll(() => picture(page)).not.toBe(lightBoard);

  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Light" }).check();
  await expect.poll(() => picture(page)).toBe(lightBoard);
  await page.getByRole("checkbox", { name: "Numbers on the blocks" }).check();
  await expect.poll(() => picture(page)).not.toBe(lightBoard);
  await page.reload();
  await button(page, "Settings").click();
  await expect(page.getByRole("checkbox", { name: "Numbers on the blocks" })).toBeChecked();
  expect(await background(page)).toBe(light);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("all is Chinese, errors too, until English is chosen", async ({ page }) => {
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await button(page, "求解").click();
    await expect(page.getByRole("list", { name: "解法" }).getByRole("listitem")).toHaveCount(3);
    await paste(page, SAMPLE_TEXT.replace("3 1 0", "3 11 0"));
    await expect(page.getByRole("alert")).toContainText(/第 5 行.*颜色只能是 1 到 10/);
    await setEditing(page);
    const text = await page.locator("body").ariaSnapshot();
    const spoken = text.replace(/^\s*- \w+|\[.*?\]|\/url.*|Mayan|Move the Box|Panel de Pon/gm, "");
    expect(spoken).not.toMatch(/[a-z]{3}/i);

    await button(page, "设置").click();
    await page.getByRole("radio", { name: "English" }).check();
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await page.reload();
    await expect(button(page, "Share")).toBeVisible();
    await open(page, undefined, "lang=zh");
    await expect(button(page, "分享")).toBeVisible();
  });
});

test("the keyboard's focus outlives a button that goes away when pressed", async ({ page }) => {
  const press = async (name) => {
    await page.keyboard.press("Tab");
    await button(page, name).press("Enter");
  };
  await open(page, { puzzle: { ...SAMPLE, limit: 2 } });
  await press("Solve");
  await press("Change the limit");
  await expect(button(page, "Solve")).toBeFocused();

  await paste(page, "1\n1 1 1 0\n2 0\n0\n0\n0");
  await press("Settle");
  await expect(button(page, "Solve")).toBeFocused();
  await press("Solve");
  await expect(panel(page).getByRole("button", { name: "Solve" })).toBeFocused();
  await paste(page, "3\n1 0\n2 0");
  await press("Dismiss");
  await expect(button(page, "Solve")).toBeFocused();
  await paste(page, "3\n1 0\n2 0");
  await press("Edit the text");
  await page.getByRole("textbox").press("Escape");
  await expect(button(page, "Solve")).toBeFocused();
});

test("on an upright tablet the replay's controls are right under the board", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await open(page, { puzzle: SAMPLE, moves: SAMPLE_MOVES });
  const drawn = await page.locator(".board-canvas").boundingBox();
  const next = await button(page, "Next move").boundingBox();
  expect(next.y - (drawn.y + drawn.height)).toBeLessThan(40);
});

for (const [width, height] of [
  [568, 300],
  [667, 340],
  [320, 568],
]) {
  test(`at ${width} × ${height} the tools stand apart, and the editor and the replay fit`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await button(page, "Save").click();
    await button(page, "Edit").click();
    await expect(button(page, "Saved")).toBeVisible();
    const gaps = await page.locator(".toolbar button").evaluateAll((buttons) => {
      const labels = buttons.map((each) => {
        const range = document.createRange();
        range.selectNodeContents(each);
        return range.getBoundingClientRect();
      });
      return labels.slice(1).map(({ left }, index) => left - labels[index].right);
    });
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(8);
    expect(await page.locator(".chips").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

    await button(page, "Solve").click();
    const bar = await page.locator(".replay-bar").boundingBox();
    const canvas = await page.locator(".board-canvas").boundingBox();
    expect(bar.y).toBeGreaterThanOrEqual(canvas.y + canvas.height - 1);
    expect(bar.y + bar.height).toBeLessThanOrEqual(height);
  });
}
