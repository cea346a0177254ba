// Compiling is dear, so one page goes through several programs. What the compiler accepts and how
// a run can end are tested without a browser, in tests/compiler.test.ts.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { check, parse } from "mayan-puzzle";
import { button, expect, expectAccessible, open, paste, test } from "./helpers";

const RIGHT = readFileSync(new URL("student.cpp", import.meta.url), "utf8");
const SKIPS_EQUAL = RIGHT.replace(
  "Board next",
  "if (b.a[x][y] == b.a[x + g][y]) continue;\nBoard next",
);
const SLOW = { timeout: 180_000 };

const editor = (page: Page) => page.getByRole("textbox", { name: "Program" });
const verdict = (page: Page) => page.getByRole("region", { name: "Verdict" });
const headline = (page: Page) => verdict(page).getByRole("heading");

async function start(page: Page, source: string): Promise<void> {
  await editor(page).fill(source);
  await button(page, "Run tests").click();
}

async function finish(page: Page): Promise<void> {
  await expect(button(page, "Run tests")).toBeVisible(SLOW);
}

test("programs are compiled, run and judged", async ({ page }) => {
  test.setTimeout(400_000);
  const refused: string[] = [];
  page.on("console", (line) => /Content Security/.test(line.text()) && refused.push(line.text()));
  await page.goto("./?contest");
  await expect(page.getByText(/downloads a compiler \(\d+ MB\)/)).toBeVisible();
  expect(await (await page.request.get("sw.js")).text()).not.toContain("compiler/");

  await test.step("a compile error leads to its line", async () => {
    await start(page, "int main() {\n  return nought;\n}\nint x；");
    await expect(headline(page)).toHaveText("Compile error", SLOW);
    await expect(verdict(page)).toContainText("Chinese punctuation");
    await button(verdict(page), "Line 2").click();
    await expect(editor(page)).toBeFocused();
    await expect(page.locator(".cm-lintRange-error").first()).toHaveText("nought;");
  });

  await test.step("after a reload, the compiler needs no network", async () => {
    await page.route("**/compiler/*.bin", (route) => route.abort());
    await page.reload();
    await expect(editor(page)).toContainText("nought");
  });

  await test.step("an endless loop leaves the page alive, and Stop keeps the finding", async () => {
    await start(page, "int main() { for (volatile int i = 0; ; ) i = 1; }");
    await expect(headline(page)).toHaveText("Time limit", SLOW);
    await button(page, "Stop").click();
    await finish(page);
    await expect(verdict(page)).toContainText("it needs more than the 3 s allowed");
  });

  await test.step("an index out of range has its line, and output stays text", async () => {
    await start(
      page,
      '#include <cstdio>\nint a[2], n;\nint main() {\n scanf("%d", &n);\n a[n + 1] = a[n + 1] + 1;\n puts("<img src=x>");\n}',
    );
    await finish(page);
    await expect(verdict(page)).toContainText("<img src=x>");
    await expect(verdict(page)).toContainText("Runtime error · Line 5");
    await expect(button(verdict(page), "Line 5")).toHaveCount(1);
  });

  await test.step("a known bug is named and shown, and links to the lesson", async () => {
    await start(page, SKIPS_EQUAL);
    await expect(headline(page)).toHaveText("Wrong answer", SLOW);
    await finish(page);
    await expect(verdict(page)).toContainText("Skipping swaps of equal colours");
    await expect(verdict(page).getByRole("grid")).toHaveCount(2);
    await expect(verdict(page).getByRole("link")).toHaveAttribute(
      "href",
      /learn=skips-equal-swaps/,
    );
    await expectAccessible(page);
  });

  await test.step("a program that is only slow is not called wrong", async () => {
    const stall = "if (n == 5 && step == 0 && count[0] == 0) for (volatile int i = 0; ; ) i = 1;";
    await start(page, RIGHT.replace("if (step == n)", `${stall}\nif (step == n)`));
    await expect(headline(page)).toHaveText("Time limit", SLOW);
    await finish(page);
    await expect(verdict(page)).toContainText("No wrong answer on the 299 inputs");
    await expect(verdict(page)).toContainText("about 90 of 100");
  });

  await test.step("a right program passes", async () => {
    await start(page, RIGHT);
    await finish(page);
    await expect(headline(page)).toHaveText("Accepted");
    await expect(verdict(page)).toContainText("about 100 of 100");
  });
  expect(refused).toEqual([]);
});

test("C++ pasted on Solve leads here, and the program before can be had back", async ({ page }) => {
  await open(page);
  await paste(page, "#include <first>");
  await expect(editor(page)).toHaveText("#include <first>");

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  const buffer = Buffer.from([...Buffer.from("int main() {} // "), 0xcb, 0xd1, 0xcb, 0xf7]);
  await (await chooser).setFiles({ name: "gbk.cpp", mimeType: "text/plain", buffer });
  await expect(editor(page)).toHaveText("int main() {} // 搜索");
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("#include <first>");

  await editor(page).press("End");
  await page.keyboard.type("?");
  await expect(editor(page)).toHaveText("#include <first>?");
  await page.keyboard.insertText("x".repeat(200_000));
  await expect(page.getByText("at most 200,000 characters")).toBeVisible();
  await expect(editor(page)).toHaveText("#include <first>?");
});

test("text typed over a whole program replaces the lines that are not drawn too", async ({
  page,
}) => {
  await page.goto("./?contest");
  await editor(page).fill("int old;\n".repeat(500));
  await page.reload();
  await editor(page).fill("int fresh;");
  await expect(editor(page)).toHaveText("int fresh;");
});

test("a download can be cancelled or fail, and a site without the compiler offers the tests", async ({
  page,
}) => {
  await page.goto("./?contest");
  await page.route("**/compiler/*.bin", () => undefined);
  await start(page, "int main() {}");
  await expect(verdict(page)).toContainText(/0 MB of \d+ MB/);
  await button(page, "Cancel").click();

  await page.route("**/compiler/*.bin", (route) => route.fulfill({ body: "cut short" }));
  await button(page, "Run tests").click();
  await expect(verdict(page)).toContainText("could not be downloaded");

  await page.route("**/compiler/*.bin", (route) => route.fulfill({ status: 404 }));
  await button(page, "Run tests").click();
  await expect(verdict(page)).toContainText("has no compiler");
  await button(verdict(page), "Get tests").click();
  const saved = page.waitForEvent("download");
  await button(page, "Download the zip").click();
  const files = unzipSync(readFileSync(await (await saved).path()));
  const names = Object.keys(files);
  expect(names.filter((name) => !/^\d+\.(in|out)$/.test(name))).toEqual([]);
  const [input = "", output = ""] = names.map((name) => strFromU8(files[name] as Uint8Array));
  expect(check(parse(input).puzzle, output).verdict.code).toBe("accepted");
});
