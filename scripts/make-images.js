// Makes the app's icons from icon.svg, and the README's replay with the page's own GIF export.
// Run `npm run build` first.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { serve } from "../bin/server.js";
import { findChromium } from "./browsers.js";

const REPLAY = "1pV1BsBmBIqEhm4AgiYIhAZIMAwMEAgAACBrG8l";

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
  const page = await browser.newPage({ locale: "en-US", colorScheme: "dark" });
  const tile = await readFile("www/public/icon.svg", "utf8");
  for (const { name, side, maskable } of ICONS) {
    const style = maskable ? "margin: 19vw; background: #f5efe2" : "margin: 0";
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<body style="${style}">${tile}</body>`);
    await page.screenshot({ path: `www/public/${name}.png`, omitBackground: true });
  }

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await page.setViewportSize({ width: 1000, height: 900 });
  await page.goto(`http://127.0.0.1:${port}/#${REPLAY}`);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  const download = page.waitForEvent("download", { timeout: 300_000 });
  await page.getByRole("button", { name: "Animation as GIF" }).click();
  await (await download).saveAs("docs/images/replay.gif");
} finally {
  await browser.close();
  server.close();
}
