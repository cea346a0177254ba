import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, expect as expectPage } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../../bin/server.js";
import { findChromium } from "../../scripts/chromium.js";
import { ROOT } from "../../scripts/run.js";
import { publish, sandbox, serving, sh } from "./sandbox";

const QUIETLY = "--prefer-offline --no-audit --no-fund";
const PATIENTLY = { timeout: 60_000 };
const folder = sandbox();
const [clone, fromTarball, fromGit] = ["a clone", "from-tarball", "from-git"].map(folder);
const tool = (name: string) => `"${join(ROOT, "node_modules/.bin", name)}"`;
let browser: Browser;

beforeAll(async () => {
  const repository = publish(folder("repository"));
  sh(`git clone --quiet ${repository} .`, clone);
  const pack = `npm pack --json --pack-destination "${fromTarball}"`;
  const [{ filename }] = JSON.parse(sh(pack, clone));
  for (const [app, source] of [
    [fromTarball, `./${filename}`],
    [fromGit, `git+${repository}`],
  ]) {
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    sh(`npm install ${QUIETLY} ${source}`, app);
  }
  cpSync(join(import.meta.dirname, "app"), fromTarball, { recursive: true });
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterAll(() => browser?.close());

async function expectStudio(url: string) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(url);
  await page.getByRole("button", { name: "Solve", exact: true }).click(PATIENTLY);
  const moves = page.getByRole("list", { name: "Solution" }).getByRole("listitem");
  await expectPage(moves.first()).toBeVisible(PATIENTLY);
  await page.close();
}

/** Checks what the page prints, and that the package's worker did the asynchronous work. */
async function expectApp(url: string, text = "left left left left bad-value") {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    globalThis.replies = [];
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => globalThis.replies.push(data.type));
      }
    };
  });
  await page.goto(url);
  await expectPage(page.locator("output")).toHaveText(text, PATIENTLY);
  expect(await page.evaluate("replies")).toContain("done");
  await page.close();
}

test("npm start serves the page from a fresh clone", async () => {
  sh("git clean -dfxq", clone);
  await serving("npm start -- --port 0", clone, expectStudio);
  expect(sh("git status --porcelain", clone)).toBe("");
});

describe.each([
  ["a tarball", fromTarball],
  ["a git URL", fromGit],
])("installed from %s", (_, app) => {
  test("it holds the built files and brings no other package", () => {
    const names = (path: string) => readdirSync(join(app, path)).filter((name) => name[0] !== ".");
    expect(names("node_modules")).toEqual(["mayan-puzzle"]);
    expect(names("node_modules/mayan-puzzle/www")).toEqual(["dist"]);
    expect(names("node_modules/mayan-puzzle/pkg")).toEqual(readdirSync(join(ROOT, "pkg")));
  });

  test.each([
    ["import.mjs", 'import * as mayan from "mayan-puzzle";'],
    ["require.cjs", 'const mayan = require("mayan-puzzle");'],
  ])("Node solves a board through %s", (name, line) => {
    const solve = "mayan.solveAsync({ columns: [[1], [1], [], [1]] })";
    writeFileSync(join(app, name), `${line} ${solve}.then((it) => console.log(it.moves[0].dir));`);
    expect(sh(`node ${name}`, app)).toBe("left\n");
  });

  test("npx serves the page", () =>
    serving("npx --no -- mayan-puzzle --port 0", app, expectStudio));
});

describe("an app", () => {
  test.each(["preserve", "nodenext"])("passes strict type checks with module %s", (module) => {
    const flags = `--noEmit --strict --target es2022 --lib es2022,dom --module ${module}`;
    expect(sh(`${tool("tsc")} ${flags} main.ts own-worker.ts`, fromTarball)).toBe("");
  });

  test("runs in Vite's development server", () => serving(tool("vite"), fromTarball, expectApp));

  test("runs as Vite builds it", async () => {
    sh(`${tool("vite")} build`, fromTarball);
    await serving(`${tool("vite")} preview`, fromTarball, expectApp);
  });

  test("runs with no bundler", async () => {
    const script = `
      import { solveAsync } from "./node_modules/mayan-puzzle/pkg/index.js";
      const { status } = await solveAsync({ columns: [[1], [1], [], [1]] });
      document.querySelector("output").append(status);`;
    const page = `<output></output><script type="module">${script}</script>`;
    writeFileSync(join(fromTarball, "plain.html"), page);
    const server = await serve(fromTarball, { port: 0, host: "127.0.0.1" });
    try {
      await expectApp(`http://localhost:${server.address().port}/plain.html`, "solved");
    } finally {
      server.close();
    }
  });
});
