// A static host on a free local port, whose files a test can change, and which a test can switch off.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { serve } from "../../bin/server.js";

export const DIST = fileURLToPath(new URL("../../www/dist", import.meta.url));

/** A fixture: the built site at `/games/mayan/`, beside whatever a test writes under `root`. */
export async function host({ browserName: _ }, use) {
  const root = await mkdtemp(join(tmpdir(), "mayan-host-"));
  const folder = join(root, "games", "mayan");
  await cp(DIST, folder, { recursive: true });
  const server = await serve(root, { port: 0, host: "127.0.0.1" });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  await use({ root, folder, origin, url: `${origin}/games/mayan/`, server, requests, stop });
  stop();
  await rm(root, { recursive: true });
}

/** Opens an address, and waits until the service worker has the site. */
export async function visit(page, url) {
  await page.goto(url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}
