// Times the page's tester in Chromium, from a press of Run tests to the first fault and to the end.
// After `npm run build`: node benches/contest.js PROGRAM.cpp...
// The first program's times include starting the compiler, from a server on this machine.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { serve } from "../bin/server.js";
import { findChromium } from "../scripts/browsers.js";

const port = Number(process.env.PORT ?? 4190);
const server = await serve("www/dist", { port, host: "localhost" });
const browser = await chromium.launch({ executablePath: findChromium() });

try {
  const page = await browser.newPage({ locale: "en-US" });
  page.setDefaultTimeout(300_000);
  await page.goto(`http://localhost:${port}/?contest`);
  const run = page.getByRole("button", { name: "Run tests" });
  const verdict = page.getByRole("region", { name: "Verdict" });
  const faults = verdict.locator(".fault strong");
  for (const file of process.argv.slice(2)) {
    await page.getByRole("textbox", { name: "Program" }).fill(await readFile(file, "utf8"));
    const start = performance.now();
    const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
    await run.click();
    await faults.or(run).first().waitFor();
    const first = (await faults.count()) > 0 ? `first fault ${seconds()} s, ` : "";
    await run.waitFor();
    console.log(
      `${file}: ${await verdict.getByRole("heading").innerText()}; ${first}end ${seconds()} s`,
    );
    for (const text of await verdict.locator("dd > p").or(faults).allInnerTexts())
      console.log(`  ${text}`);
  }
} finally {
  await browser.close();
  server.close();
}
