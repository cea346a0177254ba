// The package with no bundler in Firefox and WebKit, loaded from another origin.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../bin/server.js";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.js";
import { ENDLESS } from "../package/boards";
import { firefox, webkit } from "./drivers";

/** It searches until three workers have each reported twice: a helper does so only after a reply. */
const host = (cdn) => `<!doctype html>
  <script type="module">
    import { solveAsync } from "${cdn}/index.js";

    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const working = new Set();
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        let reports = 0;
        this.addEventListener("message", ({ data }) => {
          if (data.type === "progress" && ++reports > 1) working.add(this);
        });
      }
    };
    const stop = new AbortController();
    const onProgress = () => working.size === 3 && stop.abort();
    const options = { signal: stop.signal, timeLimitMs: Infinity, onProgress };
    await solveAsync(${JSON.stringify(ENDLESS)}, options);
    window.workers = working.size;
  </script>`;

for (const [name, found, launch] of [
  ["Firefox", findFirefox(), firefox],
  ["WebKit", findWebKitDriver(), webkit],
]) {
  test.skipIf(!found)(`${name}: a long search takes a worker for each core`, async () => {
    const home = await mkdtemp(join(tmpdir(), "mayan-engine-"));
    const servers = await Promise.all(
      ["pkg", home].map((root) => serve(root, { port: 0, host: "127.0.0.1" })),
    );
    const [cdn, own] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
    await writeFile(join(home, "host.html"), host(cdn));
    const browser = await launch(home);
    onTestFinished(async () => {
      await browser.close();
      for (const server of servers) server.close().closeAllConnections();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    });

    await browser.goto(`${own}/host.html`);
    const workers = () => browser.evaluate(() => window.workers);
    await expect.poll(workers, { timeout: 60_000, interval: 100 }).toBe(3);
  });
}
