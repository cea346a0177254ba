import { encode } from "mayan-puzzle";
import { SAMPLE_TEXT, SIMPLE, SIMPLE_ROWS } from "./boards";
import {
  button,
  cell,
  expect,
  expectBoard,
  goTo,
  open,
  panel,
  paste,
  SAMPLE,
  SAMPLE_ROWS,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce" });

async function chooseFile(page, name: string, buffer: Buffer): Promise<void> {
  await button(page, "Open").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("a chosen file is read in the format and for the game that were named", async ({ page }) => {
  await open(page);
  await button(page, "Open").click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("Move the Box");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  const buffer = Buffer.from("aa.a");
  await (await chooser).setFiles({ name: "level.txt", mimeType: "text/plain", buffer });
  await expectBoard(page, ["11.1..."]);
});

test("typed text outlives its dialog until it is opened", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  const field = page.getByRole("textbox");
  await button(page, "Open").click();
  await field.fill("b.bb");
  await page.mouse.click(2, 2);
  await expect(field).toHaveCount(0);
  await button(page, "Open").click();
  await expect(field).toHaveValue("b.bb");
  await button(page, "Read the text").click();
  await expectBoard(page, ["2.22."]);
  await button(page, "Undo").click();
  await expectBoard(page, SIMPLE_ROWS);
  await button(page, "Open").click();
  await expect(field).toHaveValue("");
});

test("every format pastes anywhere, and Undo takes it back", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  const code = encode({ puzzle: SAMPLE });
  for (const text of [
    SAMPLE_TEXT,
    `输入 #1\r\n\`\`\`\r\n${SAMPLE_TEXT.replaceAll(" ", "\u3000").replaceAll("\n", "\r\n")}\`\`\``,
    "3\n....d\n..d.c\n.acad\nabbcb",
    "\t\t\t\td\n\t\td\t\tc\n\ta\tc\ta\td\na\tb\tb\tc\tb\n",
    JSON.stringify(SAMPLE),
    ` http://localhost/#${code.slice(0, 9)}\n${code.slice(9)}).`,
    code,
  ]) {
    await paste(page, text);
    await expectBoard(page, SAMPLE_ROWS);
    await page.keyboard.press("Control+z");
    await expectBoard(page, SIMPLE_ROWS);
  }
});

test("the keyboard's paste works", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, { puzzle: SIMPLE });
  await page.evaluate((text) => navigator.clipboard.writeText(text), SAMPLE_TEXT);
  await page.keyboard.press("Control+v");
  await expectBoard(page, SAMPLE_ROWS);
  await expect(panel(page)).toContainText("exactly 3 moves");
});

test("a file opens by dropping or choosing, in any encoding", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "mayan.in"));
    return data;
  }, SAMPLE_TEXT);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText(/^Drop a /)).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectBoard(page, SAMPLE_ROWS);
  await expect(page.getByText(/^Drop a /)).toHaveCount(0);

  await chooseFile(page, "wide.txt", Buffer.from("\ufeff1\n1 0\n1 0\n0\n1 0\n0\n", "utf16le"));
  await expectBoard(page, SIMPLE_ROWS);
  const title = Buffer.from([0xca, 0xe4, 0xc8, 0xeb, 0x0a]);
  await chooseFile(page, "gbk.txt", Buffer.concat([title, Buffer.from(SAMPLE_TEXT)]));
  await expectBoard(page, SAMPLE_ROWS);
  await chooseFile(page, "huge.txt", Buffer.alloc(2 ** 21, "1 "));
  await expect(page.getByRole("alert")).toContainText("1 MiB");
});

test("what cannot be read names its line, changes nothing and can be mended", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  for (const [text, message] of [
    ["3\n1 0\n2 0\n3 0\n4 0\n", /4 of its 5 columns/],
    ["3\n1 0\n0\n0\n0\n2 3", /line 6.*does not end in 0/i],
    ["3\n1 2 1 2 1 2 1 2 0\n0\n0\n0\n0", /line 2.*8 blocks/i],
    [`${SAMPLE_TEXT}7`, /line 7.*left over/i],
    [SAMPLE_TEXT.replace("3 1 0", "3 11 0"), /line 5.*not 11/i],
  ] as const) {
    await paste(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
    await expectBoard(page, SIMPLE_ROWS);
  }
  await button(page, "Edit the text").click();
  const field = page.getByRole("textbox", { name: "Text to read" });
  const selected = () => field.evaluate((e) => e.value.slice(e.selectionStart, e.selectionEnd));
  await expect.poll(selected).toBe("3 11 0");
  await page.keyboard.type("3 1 0");
  await button(page, "Read the text").click();
  await expectBoard(page, SAMPLE_ROWS);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("an invalid board opens as a draft with its cells marked", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await paste(page, "2\n1 0\n1 0\n1 2 0\n0\n0");
  await expect(page.getByRole("alert")).toContainText("(0, 0), (1, 0), (2, 0)");
  await expect(page.getByRole("gridcell", { name: "already in a line" })).toHaveCount(3);
  await expect(button(page, "Solve")).toHaveCount(0);
  await button(page, "Undo").first().click();
  await expectBoard(page, SIMPLE_ROWS);
});

test("a grid that is upside down is offered a flip before a settle", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await paste(page, "abbcb\n.acad\n..d.c\n....d");
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/floating/);
  await expect(page.getByRole("button", { name: /^(Flip|Settle)$/ })).toHaveText([
    "Flip",
    "Settle",
  ]);
  await button(page, "Flip").click();
  await expectBoard(page, SAMPLE_ROWS);
});

test("a grid says which game it was read as, and that can be changed", async ({ page }) => {
  await open(page);
  await paste(page, "aa.a.");
  await expect(page.getByText("Read as Mayan, 5 × 7, no vertical swaps")).toBeVisible();
  await button(page, "Use Move the Box").click();
  await expectBoard(page, ["11.1..."]);
  await expect(page.getByText("Read as Move the Box, 7 × 9, with vertical swaps")).toBeVisible();
  await paste(page, SAMPLE_TEXT);
  await expectBoard(page, SAMPLE_ROWS);
});

test("a list of moves is replayed on the present board, if it is legal", async ({ page }) => {
  await open(page);
  await paste(page, "2 1 1\n0 5 1\n");
  await expect(page.getByRole("alert")).toContainText("Move 2, from (0, 5), is illegal");
  await paste(page, "2 1 1\n3 1 1\n3 0 1\n");
  await expect(panel(page)).toContainText("3 moves that clear the board");
});

test("a program and its output go to Contest, and leave the board alone", async ({ page }) => {
  for (const text of ["-1\n", "#include <cstdio>\nint main() { return 0; }\n"]) {
    await open(page, { puzzle: SIMPLE });
    await paste(page, text);
    await expect(page).toHaveURL(/\?contest/);
    await paste(page, SAMPLE_TEXT);
    await expect(page).toHaveURL(/\?contest/);
    await goTo(page, "Solve");
    await expectBoard(page, SIMPLE_ROWS);
  }
  await open(page, { puzzle: SAMPLE });
  await paste(page, "0 5 1\n");
  await button(page, "Find the bug").click();
  await expect(page).toHaveURL(/\?contest/);
});

test("a level filled up with spaces keeps its width, whatever game was chosen", async ({
  page,
}) => {
  for (const query of ["", "game=panel-de-pon"]) {
    await open(page, undefined, query);
    await paste(page, "  bab  \n  aba  \n");
    await expectBoard(page, ["..212..", "..121.."]);
    await expect(page.getByText("Read as Move the Box")).toBeVisible();
  }
});

test("a line that could be a title or a row is named", async ({ page }) => {
  await open(page);
  await paste(page, "Board\naabab\nbaaba");
  await expectBoard(page, ["11212", "21121"]);
  await expect(page.getByText("Line 1, “Board”, was taken for a title.")).toBeVisible();
  await paste(page, "level\nrrgrg\ngrrgr");
  await expect(page.getByText("Line 1, “level”, was read as blocks.")).toBeVisible();
  await button(page, "Edit the text").click();
  await expect(page.getByRole("textbox")).toHaveValue(/^level/);
});

test("a text that is refused for one game is offered to the others", async ({ page }) => {
  await open(page);
  await paste(page, "009000\n119100");
  await expect(page.getByRole("alert")).toContainText("grey block");
  await expectBoard(page, SAMPLE_ROWS);
  await paste(page, "3000033030");
  await button(page, "Use Panel de Pon").click();
  await expectBoard(page, ["..3...", ".33.3."]);
});

test("a pack opens from a Markdown fence", async ({ page }) => {
  await open(page);
  const levels = [{ title: "First gap", puzzle: SIMPLE }];
  const pack = { format: "mayan-pack", version: 1, title: "Fenced", author: "", levels };
  await paste(page, `Try this:\n\`\`\`json\n${JSON.stringify(pack)}\n\`\`\`\n`);
  await expect(page.getByText(/Fenced|First gap/).first()).toBeVisible();
});

test("a bare stack is read once Panel de Pon is chosen", async ({ page }) => {
  await open(page, undefined, "game=panel-de-pon");
  await paste(page, "2110120");
  await expect(page.getByRole("alert")).toContainText("floats at (5, 1)");
  await expectBoard(page, [".....2", "11.12."]);
});

test("a passing offer to undo does not follow into a dialog", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await paste(page, SAMPLE_TEXT);
  await expect(button(page, "Undo")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await expect(button(page, "Undo")).toHaveCount(0, { timeout: 2000 });
});

test("a visit that began in Play takes pasted text, and explains it in Chinese", async ({
  page,
}) => {
  await open(page, { puzzle: SIMPLE }, "play&lang=zh-CN");
  await paste(page, "3\n1 0\n2 0");
  await expect(page.getByRole("alert")).toContainText("应有 5 列");
  await paste(page, SAMPLE_TEXT);
  await expectBoard(page, SAMPLE_ROWS);
  await expect(button(page, "求解")).toBeVisible();
});

test("an error in Open leaves its button where it was, on the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await button(page, "Open").click();
  await page.getByRole("textbox").fill("ab\n?!");
  const read = button(page, "Read the text");
  await read.scrollIntoViewIfNeeded();
  const before = await read.boundingBox();
  await read.click();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  expect(await read.boundingBox()).toEqual(before);
});
