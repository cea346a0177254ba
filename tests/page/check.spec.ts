import type { Locator, Page } from "@playwright/test";
import { type Puzzle, parse, solve, traps, writeMoves } from "mayan-puzzle";
import { HARD } from "../package/boards";
import {
  button,
  expect,
  expectAccessible,
  expectBoard,
  goTo,
  open,
  PHONE,
  paste,
  test,
} from "./helpers";

const TWO: Puzzle = { columns: [[1], [1], [], [1], []], limit: 2 };

const TWO_TEXT = "2\n1 0\n1 0\n0\n1 0\n0";

const choose = (page: Page | Locator, name: string) => page.getByRole("radio", { name }).check();

/** Goes from a board in Solve to checking an output for it. */
async function openCheck(page: Page, puzzle = TWO): Promise<Locator> {
  await open(page, { puzzle });
  await goTo(page, "Contest");
  await choose(page, "Check an output");
  await choose(page, "Open board");
  return page.getByRole("main");
}

const input = (place: Locator) => place.getByRole("textbox", { name: "Input" });
const output = (place: Locator) => place.getByRole("textbox", { name: "Your output" });
const findings = (place: Locator) => place.locator(".check-status");

async function submit(place: Locator, text: string): Promise<void> {
  await output(place).fill(text);
  await button(place, "Check").click();
}

/** The bottom row of a replay, as a screen reader has it. */
async function expectRow(place: Locator, name: string, row: string): Promise<void> {
  const cells = place.getByRole("grid", { name }).getByRole("row").last().getByRole("gridcell");
  const read = () =>
    cells.evaluateAll((all) =>
      all.map((cell) => /^colour (\d)/.exec(cell.ariaLabel ?? "")?.[1] ?? ".").join(""),
    );
  await expect.poll(read).toBe(row);
}

test("each kind of output gets its verdict", async ({ page }) => {
  const place = await openCheck(page);
  await expect(input(place)).toHaveValue(TWO_TEXT);
  for (const [text, verdict] of [
    ["0 0 1\n3 0 -1", "Accepted"],
    ["1 0 1\n0 0 1", "Skipping swaps of equal colours"],
    ["0 0 1\n 3 0 -1", "Judges reject this output’s white space: line 2"],
    ["-1", "You printed -1, but there is an answer."],
    ["3 0 -1", "The board is empty early, after move 1 of 2."],
    ["0 0 1", "You printed 1 move, but the input asks for exactly 2."],
    ["0 0 1\n3 0 1", "3 blocks are left"],
    ["9 9 1\n3 0 1", "Move 1 (9 9 1) is illegal: there is no block there."],
    ["0 0 1\n<img src=x>", "Line 2 is neither a move “x y g” nor a lone -1: “<img src=x>”."],
    ["", "The output is blank."],
  ] as const) {
    await submit(place, text);
    await expect(findings(place)).toContainText(verdict);
  }
});

test("both replays open where they part, and step together", async ({ page }) => {
  const place = await openCheck(page);
  await submit(place, "0 0 1\n3 0 1");
  await expect(place).toContainText("They part at move 2");
  const items = (name: string) => place.getByRole("list", { name }).getByRole("listitem");
  await expect(items("Your moves")).toHaveText(["0 0 1", "3 0 1"]);
  await expect(items("Right moves")).toHaveText(["0 0 1", "3 0 -1"]);
  await expectAccessible(page);

  await button(place, "Next move").click();
  await expectRow(place, "Your moves", "11..1");
  await expectRow(place, "Right moves", ".....");
  await items("Your moves").first().click();
  await expectRow(place, "Right moves", "11.1.");
  await button(place, "Open in Solve").click();
  await expectBoard(page, ["11.1."]);
});

test("an edit takes the verdict away, and opening a trap keeps one's own input", async ({
  page,
}) => {
  const place = await openCheck(page);
  await choose(place, "My input");
  await input(place).fill(TWO_TEXT);
  await submit(place, "-1");
  await expect(findings(place)).toContainText("Wrong answer");
  await input(place).fill("1\n1 0\n2 0\n0\n0");
  await expect(findings(place)).toBeEmpty();
  await button(place, "Check").click();
  await expect(findings(place)).toContainText("This input cannot be checked.");
  await input(place).fill("1\n1 0\n2 0\n0\n0\n0");
  await output(place).press("Control+Enter");
  await expect(findings(place)).toContainText("Accepted");

  await choose(place, "Trap inputs");
  await submit(place, "-1");
  await button(place, "Open in Solve").click();
  await goTo(page, "Contest");
  await choose(place, "My input");
  await expect(input(place)).toHaveValue("1\n1 0\n2 0\n0\n0\n0");
  await expect(output(place)).toHaveValue("-1");
});

test("a drawn board shows as a contest input, and says which goal judges it", async ({ page }) => {
  const place = await openCheck(page, { ...TWO, goal: "shortest" });
  await expect(input(place)).toHaveValue(TWO_TEXT);
  await expect(place).toContainText("Goal: exactly 2 moves");
  await submit(place, "3 0 -1");
  await expect(findings(place)).toContainText("Wrong answer");
  await button(place, "Judge by fewest").click();
  await expect(place).toContainText("Goal: the fewest moves, at most 2.");
  await expect(findings(place)).toContainText("Accepted");
});

test("a pasted output is for Solve's board there, and for the typed input here", async ({
  page,
}) => {
  await open(page, { puzzle: TWO });
  await paste(page, "-1\n");
  const place = page.getByRole("main");
  await expect(findings(place)).toContainText("but there is an answer");

  await choose(place, "My input");
  await input(place).fill("1\n1 0\n2 0\n0\n0\n0");
  await input(place).blur();
  await paste(page, "-1\n");
  await expect(findings(place)).toContainText("Accepted");
});

test("a -1 pasted on an invalid board is not judged against the board before", async ({ page }) => {
  await openCheck(page);
  await goTo(page, "Solve");
  await paste(page, "1\n1 0\n1 0\n1 0\n0\n0");
  await expectBoard(page, ["111.."]);
  await paste(page, "-1\n");
  await expect(page.getByText("no output can be checked against it")).toBeVisible();
});

test("on a board too deep to prove, the verdict comes first and Stop works", async ({ page }) => {
  const place = await openCheck(page, HARD);
  await submit(place, "0 0 -1");
  await expect(findings(place)).toContainText("the block would leave the board");
  await button(place, "Stop checking").click();
  await expect(findings(place)).toContainText("Not all of the usual mistakes could be tried");
});

test.describe("on a phone", () => {
  test.use({
    ...PHONE,
    viewport: { width: 320, height: 568 },
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a student goes through the traps", async ({ page }) => {
    const place = await openCheck(page);
    await place.getByRole("radio", { name: "Trap inputs" }).check();
    await place.getByText("Show the right output").click();
    await expect(place.locator("pre")).toHaveText(/^(\d \d -?1\s*){3}$/);
    await button(place, "Copy input").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("3\n1 0\n1 1 0\n0\n0\n0\n");
    await page.evaluate(() => navigator.clipboard.writeText("1 1 -1\n0 1 1\n1 0 1\n"));
    await output(place).press("ControlOrMeta+V");
    await expect(place.getByText("Skipping swaps of equal colours")).toBeInViewport();
    expect(await place.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expectAccessible(page);

    for (let trap = 2; trap <= traps().length; trap++) {
      await button(place, "Next trap").click();
      await expect(place.getByRole("heading", { name: `${trap}. ` })).toBeFocused();
      const { status, moves } = solve(parse(await input(place).inputValue()).puzzle);
      await submit(place, status === "solved" ? writeMoves(moves) : "-1");
      await expect(findings(place)).toContainText("Accepted");
    }
    await expect(place).toContainText(`${traps().length - 1} passed, 1 failed`);
    await place.getByRole("radio", { name: "1. Equal colours, failed" }).check();
    await expect(findings(place)).toContainText("Wrong answer");
  });
});

test.describe("in Chinese and the dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the verdict and its cause are translated", async ({ page }) => {
    await open(page, { puzzle: TWO });
    await paste(page, "-1");
    const place = page.getByRole("main");
    await place.getByRole("textbox", { name: "你的输出" }).fill("1 0 1\n0 0 1");
    await button(place, "检查").click();
    await expect(findings(place)).toContainText("剪掉了同色方块的交换");
    await expect(findings(place)).not.toContainText(/[a-z]{3}/);
    await expectAccessible(page);
  });
});
