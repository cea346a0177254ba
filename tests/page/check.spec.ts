import type { Locator, Page } from "@playwright/test";
import { type Puzzle, parse, solve, writeMoves } from "mayan-puzzle";
import { HARD } from "../package/boards";
import { button, expect, expectAccessible, expectBoard, open, PHONE, paste, test } from "./helpers";

const TWO: Puzzle = { columns: [[1], [1], [], [1], []], limit: 2 };

async function openCheck(page: Page, puzzle = TWO): Promise<Locator> {
  await open(page, { puzzle });
  await button(page, "Check an answer").click();
  return page.getByRole("dialog");
}

const input = (dialog: Locator) => dialog.getByRole("textbox", { name: "Input" });
const output = (dialog: Locator) => dialog.getByRole("textbox", { name: "Your output" });
const findings = (dialog: Locator) => dialog.locator(".check-status");

async function submit(dialog: Locator, text: string): Promise<void> {
  await output(dialog).fill(text);
  await button(dialog, "Check").click();
}

/** The bottom row of the dialog's board, as a screen reader has it. */
async function expectRow(dialog: Locator, row: string): Promise<void> {
  const cells = dialog.getByRole("row").last().getByRole("gridcell");
  const read = () =>
    cells.evaluateAll((all) =>
      all.map((cell) => /^colour (\d)/.exec(cell.ariaLabel ?? "")?.[1] ?? ".").join(""),
    );
  await expect.poll(read).toBe(row);
}

test("each kind of output gets its verdict", async ({ page }) => {
  const dialog = await openCheck(page);
  await expect(input(dialog)).toHaveValue("2\n1 0\n1 0\n0\n1 0\n0");
  for (const [text, verdict] of [
    ["0 0 1\n3 0 -1", "Accepted."],
    ["1 0 1\n0 0 1", "This is what you get if you skip swaps of equal colours."],
    ["-1", "You printed -1, but there is an answer."],
    ["3 0 -1", "The board is empty early, after move 1 of 2."],
    ["0 0 1", "You printed 1 move, but the input asks for exactly 2."],
    ["0 0 1\n3 0 1", "3 blocks are left"],
    ["9 9 1\n3 0 1", "Move 1 (9 9 1) is illegal: there is no block there."],
    ["0 0 1\n<img src=x>", "Line 2 is neither a move “x y g” nor a lone -1: “<img src=x>”."],
    ["", "The output is blank."],
  ] as const) {
    await submit(dialog, text);
    await expect(findings(dialog)).toContainText(verdict);
  }
});

test("it replays the moves to the fault, then the right ones", async ({ page }) => {
  const dialog = await openCheck(page);
  await submit(dialog, "3 0 1\n3 0 1");
  await expect(findings(dialog)).toContainText("Move 2 (3 0 1) is illegal");
  await expectRow(dialog, "11..1");
  const items = (name: string) => dialog.getByRole("list", { name }).getByRole("listitem");
  await expect(items("Your moves")).toHaveText(["3 0 1", "3 0 1wrong"]);
  await expect(items("Correct moves")).toHaveText(["0 0 1", "3 0 -1"]);
  await expectAccessible(page);

  await dialog.getByRole("radio", { name: "Correct moves" }).check();
  await expectRow(dialog, ".....");
  await items("Your moves").first().click();
  await expectRow(dialog, "11..1");
  await button(dialog, "Open on the main page").click();
  await expect(dialog).toBeHidden();
  await expectBoard(page, ["11..1"]);
});

test("an edit takes the verdict away, and closing loses nothing", async ({ page }) => {
  const dialog = await openCheck(page);
  await submit(dialog, "-1");
  await expect(findings(dialog)).toContainText("Wrong answer.");
  await input(dialog).fill("1\n1 0\n2 0\n0\n0");
  await expect(findings(dialog)).toBeEmpty();
  await button(dialog, "Check").click();
  await expect(findings(dialog)).toContainText("This input cannot be checked.");
  await input(dialog).fill("1\n1 0\n2 0\n0\n0\n0");
  await output(dialog).press("Control+Enter");
  await expect(findings(dialog)).toContainText("Accepted.");
  await page.keyboard.press("Escape");
  await button(page, "Check an answer").click();
  await expect(input(dialog)).toHaveValue("1\n1 0\n2 0\n0\n0\n0");
  await expect(output(dialog)).toHaveValue("-1");
});

test("a -1 pasted on the page is checked at once", async ({ page }) => {
  await open(page, { puzzle: TWO });
  await paste(page, "-1\n");
  await expect(findings(page.getByRole("dialog"))).toContainText("but there is an answer");
});

test("on a board too deep to prove, the verdict comes first and Stop works", async ({ page }) => {
  const dialog = await openCheck(page, HARD);
  await submit(dialog, "0 0 -1");
  await expect(findings(dialog)).toContainText("the block would leave the board");
  await button(dialog, "Stop checking").click();
  await expect(findings(dialog)).toContainText("Not all of the usual mistakes could be tried");
});

test.describe("on a phone", () => {
  test.use({
    ...PHONE,
    viewport: { width: 320, height: 568 },
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a student goes through the traps", async ({ page }) => {
    const dialog = await openCheck(page);
    await dialog.getByRole("radio", { name: "Trap inputs" }).check();
    await button(dialog, "Copy input").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("3\n1 0\n1 1 0\n0\n0\n0\n");
    await page.evaluate(() => navigator.clipboard.writeText("1 1 -1\n0 1 1\n1 0 1\n"));
    await output(dialog).press("ControlOrMeta+V");
    await expect(dialog.getByText("if you skip swaps of equal colours")).toBeInViewport();
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expectAccessible(page);

    for (let trap = 2; trap <= 11; trap++) {
      await button(dialog, "Next trap").click();
      await expect(dialog.getByRole("heading", { name: `${trap}. ` })).toBeFocused();
      const { status, moves } = solve(parse(await input(dialog).inputValue()).puzzle);
      await submit(dialog, status === "solved" ? writeMoves(moves) : "-1");
      await expect(findings(dialog)).toContainText("Accepted.");
    }
    await expect(dialog).toContainText("10 passed, 1 failed");
    await dialog.getByRole("radio", { name: "1. Equal colours, failed" }).check();
    await expect(findings(dialog)).toContainText("Wrong answer.");
  });
});

test.describe("in Chinese and the dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the verdict and its cause are translated", async ({ page }) => {
    await open(page, { puzzle: TWO });
    await button(page, "检查答案").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("textbox", { name: "你的输出" }).fill("1 0 1\n0 0 1");
    await button(dialog, "检查").click();
    await expect(findings(dialog)).toContainText("如果程序剪掉了同色方块的交换");
    await expect(findings(dialog)).not.toContainText(/[a-z]{3}/);
    await expectAccessible(page);
  });
});
