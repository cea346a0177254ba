import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { findWholeChromium } from "../../scripts/browsers.js";
import { decodePng } from "./exports";
import { test as base, expect } from "./helpers";
import { DIST, host, visit } from "./host";

const test = base.extend({ host });

// The headless shell installs no apps, and so finds fault with none.
test.use({
  channel: "chromium",
  launchOptions: { executablePath: findWholeChromium() },
  serviceWorkers: "allow",
});

test("the browser finds it installable, and each icon has the size that it claims", async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).href).toBe(host.url);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = decodePng(await readFile(join(DIST, src)));
    expect(`${width}x${height}`).toBe(sizes);
  }
});
