// <mayan-board> in Firefox and WebKit, loaded from another origin.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../bin/server.js";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.js";
import { firefox, webkit } from "./drivers";

const PATIENCE = { timeout: 60_000, interval: 100 };

const blog = (site) => `<!doctype html>
  <script>
    const Plain = Worker;
    window.Worker = class extends Plain {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", ({ data }) => (window.reply = data.type));
      }
    };
  </script>
  <script type="module" src="${site}/element.js"></script>
  <mayan-board id="game" mode="play" crop>aa.a.</mayan-board>
  <mayan-board id="replay" crop>aa.a.</mayan-board>`;

function frameColour() {
  const canvas = document.getElementById("game").shadowRoot.querySelector("canvas");
  const at = [canvas.width * 0.02, canvas.height * 0.5];
  return [...canvas.getContext("2d").getImageData(...at, 1, 1).data].join();
}

for (const [name, found, launch] of [
  ["Firefox", findFirefox(), firefox],
  ["WebKit", findWebKitDriver(), webkit],
]) {
  test.skipIf(!found)(`${name}: it solves in a worker, follows CSS and is played`, async () => {
    const home = await mkdtemp(join(tmpdir(), "mayan-engine-"));
    const servers = await Promise.all(
      ["www/dist", home].map((root) => serve(root, { port: 0, host: "127.0.0.1" })),
    );
    const [site, other] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
    await writeFile(join(home, "blog.html"), blog(site));
    const browser = await launch(home);
    onTestFinished(async () => {
      await browser.close();
      for (const server of servers) server.close().closeAllConnections();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    });
    const until = (script) => expect.poll(() => browser.evaluate(script), PATIENCE);

    await browser.goto(`${other}/blog.html`);
    await until(() => document.getElementById("replay").moves?.length).toBe(1);
    await until(() => window.reply).toBe("done");

    await until(frameColour).toBe("205,184,144,255");
    await browser.evaluate(() => document.body.style.setProperty("color", "white"));
    await until(frameColour).toBe("61,73,67,255");
    await browser.evaluate(() => document.body.style.setProperty("--mayan-frame", "teal"));
    await until(frameColour).toBe("0,128,128,255");

    const { x, y, width } = await browser.evaluate(() => {
      const root = document.getElementById("game").shadowRoot;
      const { x, y, width } = root
        .querySelector("[role=row]:last-child :nth-child(4)")
        .getBoundingClientRect();
      return { x, y, width };
    });
    await browser.stroke(
      [0.5, 0, -0.5].map((share) => ({ x: x + share * width, y: y + width / 2 })),
    );
    await until(() => document.getElementById("game").shadowRoot.textContent).toContain(
      "Cleared in 1 move",
    );
  });
}
