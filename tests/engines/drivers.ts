// Firefox and WebKit behind one small interface: load a page, run a script, move the real mouse.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.js";

/** `home` is an empty folder, in whose `downloads` the browser saves files. */
export async function firefox(home) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    headless: true,
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 800 },
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": join(home, "downloads"),
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async stroke([from, ...rest]) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(home) {
  await mkdir(join(home, ".config"));
  await writeFile(join(home, ".config/user-dirs.dirs"), 'XDG_DOWNLOAD_DIR="$HOME/downloads"\n');
  const port = await freePort();
  // It leads a process group, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", findWebKitDriver(), `--port=${port}`], {
    env: { ...process.env, HOME: home, LANG: "C.UTF-8", LANGUAGE: "en" },
    detached: true,
    stdio: "ignore",
  });
  const end = () => process.kill(-driver.pid);

  async function send(path, body, method = body ? "POST" : "GET") {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  let session = "";
  try {
    await vi.waitFor(() => send("/status"), { timeout: 60_000, interval: 200 });
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1100, height: 900 });
  } catch (error) {
    end();
    throw error;
  }
  const to = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    stroke([from, ...rest]) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [to(from), down, ...rest.map(to), up];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send(session, undefined, "DELETE").finally(end),
  };
}
