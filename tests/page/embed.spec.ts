import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decode, encode, solve } from "mayan-puzzle";
import {
  test as base,
  boardText,
  button,
  cell,
  expect,
  expectAccessible,
  expectBoard,
  open,
  SAMPLE as puzzle,
  SAMPLE_ROWS as START,
} from "./helpers";
import { host } from "./host";

const test = base.extend({ host });
const { moves } = solve(puzzle);

test.use({ reducedMotion: "reduce" });

test("the iframe plays the replay in a page of another origin", async ({ page, host }) => {
  await open(page, { puzzle, moves });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("radio", { name: "Iframe" }).check();
  const snippet = await page.getByRole("textbox", { name: "HTML for your page" }).inputValue();
  await writeFile(join(host.root, "blog.html"), `<!doctype html><title>Blog</title>${snippet}`);

  await page.goto(`${host.origin}/blog.html`);
  const frame = await (await page.getByTitle("Mayan puzzle").elementHandle()).contentFrame();
  await expect(frame.getByRole("grid", { name: "Board" })).toBeVisible();
  expect(await boardText(frame)).toEqual(START);
  expect(await frame.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await frame.getByRole("button", { name: "Next move" }).click();
  await expect.poll(() => boardText(frame)).not.toEqual(START);
  await page.keyboard.press("End");
  await expect.poll(() => boardText(frame)).toEqual([]);

  const address = (name) => frame.getByRole("link", { name }).evaluate((link) => link.href);
  expect(decode(await address("Open in Mayan")).moves).toEqual(moves);
  expect(await address("Open in Mayan")).not.toContain("embed.html");
  expect(await address("Try it yourself")).toContain(`/?play#${encode({ puzzle })}`);
});

test("the host page chooses the language and the theme, and nothing is stored", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 500 });
  await page.goto(`embed.html?lang=zh&theme=dark#${encode({ puzzle, moves, step: 3 })}`);
  await expect(page.getByRole("grid", { name: "棋盘" })).toBeVisible();
  await expect(page.getByText("3/3")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(19, 25, 23)");
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a damaged code is told, and no board is shown", async ({ page }) => {
  await page.goto(`embed.html#${encode({ puzzle }).slice(0, -2)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expectAccessible(page);
});

test("with mode=play it is a game, and a link without moves is never solved", async ({ page }) => {
  const code = encode({ puzzle: { columns: [[1], [1], [], [1], []] } });
  await page.goto(`embed.html#${code}`);
  await expectBoard(page, ["11.1."]);
  const moves = (element) => element.ready.then(() => element.moves);
  expect(await page.locator("mayan-board").evaluate(moves)).toEqual([]);
  await page.goto(`embed.html?mode=play#${code}`);
  await cell(page, 3, 0).dragTo(cell(page, 2, 0));
  await expect(page.getByText("Cleared in 1 move!")).toBeVisible();
});

test("the element's snippet holds the same puzzle, and as a challenge no moves", async ({
  page,
  host,
}) => {
  const snippets = [];
  const odd = { ...puzzle, equalSwaps: false };
  for (const [shared, opening] of [
    [{ puzzle, moves, step: 1 }, "Replay"],
    [{ puzzle: odd, moves }, "Challenge"],
  ]) {
    await open(page, shared);
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("dialog").getByText("More", { exact: true }).click();
    await page.getByRole("radio", { name: opening }).check();
    await page.getByRole("button", { name: "Embed" }).click();
    snippets.push(await page.getByRole("textbox", { name: "HTML for your page" }).inputValue());
  }
  expect(snippets[0]).toContain("\n2 4 3 4 0\n");
  expect(snippets[1]).toContain(`<mayan-board puzzle="${encode({ puzzle: odd })}" mode="play">`);
  await writeFile(join(host.root, "blog.html"), `<!doctype html>${snippets.join("")}`);
  await page.goto(`${host.origin}/blog.html`);
  const [replay, game] = await page.locator("mayan-board").all();
  await expect(replay.getByText("1/3")).toBeVisible();
  await expect(game.getByText("3 moves left")).toBeVisible();
  expect(await boardText(game)).toEqual(START);
});

test("Embed warns of a local address, and leads to the examples in the page's language", async ({
  page,
}) => {
  await page.goto("./?lang=zh-CN");
  await button(page, "分享").click();
  await page.getByText("更多", { exact: true }).click();
  await button(page, "嵌入网页").click();
  await expect(page.getByText("指向你自己的电脑")).toBeVisible();
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "查看示例" }).click();
  const examples = await opening;
  await examples.getByRole("link", { name: "打开 Mayan" }).click();
  await expect(button(examples, "求解")).toBeVisible();
});
