// Makes the app's icons from icon.svg, and the README's pictures from the built page.
// Run `npm run build` first.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { serve } from "../bin/server.js";
import { findChromium } from "./browsers.js";

const BOARD = "1pV1BsBmBIqEhm4AgiYIhAZIMAwMEAgAACBrG8l";
/** The most common mistake in public solutions, put into a right one. */
const MISTAKE = "if (b.a[x][y] == b.a[x + g][y]) continue;\n";

/** A system crops a maskable icon to its own shape, so the tile keeps to the middle of those. */
const ICONS = [
  { name: "icon-192", side: 192, maskable: false },
  { name: "icon-512", side: 512, maskable: false },
  { name: "icon-maskable", side: 512, maskable: true },
  { name: "icon-apple", side: 180, maskable: true },
];

const browser = await chromium.launch({ executablePath: findChromium() });
const server = await serve("www/dist", { port: 0, host: "127.0.0.1" });
try {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce" });
  const tile = await readFile("www/public/icon.svg", "utf8");
  for (const { name, side, maskable } of ICONS) {
    const style = maskable ? "margin: 19vw; background: #f5efe2" : "margin: 0";
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<body style="${style}">${tile}</body>`);
    await page.screenshot({ path: `www/public/${name}.png`, omitBackground: true });
  }

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = `http://127.0.0.1:${port}/`;
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${site}#${BOARD}`);
  await press("Solve");
  await page.getByText("proven shortest").waitFor();
  await page.screenshot({ path: "docs/images/solve.png" });

  await page.goto(`${site}?level=34`);
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await page.screenshot({ path: "docs/images/play.png" });

  const program = await readFile("tests/page/student.cpp", "utf8");
  await page.setViewportSize({ width: 1000, height: 900 });
  await page.goto(`${site}?contest`);
  const editor = page.getByRole("textbox", { name: "Program" });
  await editor.fill(program.replace(/( *)Board next/, `$1${MISTAKE}$&`));
  await press("Run tests");
  await page.getByText("Wrong answer").first().waitFor({ timeout: 300_000 });
  await page.getByRole("button", { name: "Run tests" }).waitFor({ timeout: 300_000 });
  await page.screenshot({ path: "docs/images/contest.png" });
} finally {
  await browser.close();
  server.close();
}
