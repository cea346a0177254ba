import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, expect as expectPage, type Page } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../../bin/server.js";
import { findChromium } from "../../scripts/browsers.js";
import { ROOT } from "../../scripts/run.js";
import { publish, sandbox, serving, sh } from "./sandbox";

const QUIETLY = "--prefer-offline --no-audit --no-fund";
const PATIENTLY = { timeout: 60_000 };
const TOOLS = [
  "@types/react@19.3.4",
  "@types/react-dom@19.3.0",
  "esbuild@0.28.2",
  "react@19.3.1",
  "react-dom@19.3.1",
  "webpack@5.114.2",
];
const folder = sandbox();
// The app stands inside the tools' folder, where it finds them without having installed them.
const names = ["a clone", "tools", "tools/from-tarball", "from-git"];
const [clone, tools, fromTarball, fromGit] = names.map(folder);
const tool = (name: string) => `"${join(ROOT, "node_modules/.bin", name)}"`;
let browser: Browser;
let repository: string;

beforeAll(async () => {
  repository = publish(folder("repository"));
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterAll(() => browser?.close());

function install(app: string, what: string) {
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  sh(`npm install ${QUIETLY} ${what}`, app);
}

/** A step that runs for the first test that needs it, and is shared by the rest. */
function shared(step: () => unknown) {
  let done: Promise<unknown> | undefined;
  return () => {
    done ??= Promise.resolve().then(step);
    return done;
  };
}

const startClone = shared(async () => {
  sh(`git clone --quiet ${repository} .`, clone);
  await serving("npm start -- --port 0", clone, expectSite);
  return sh("git status --porcelain", clone);
});

const installTarball = shared(async () => {
  await startClone();
  // The clone has just built the site. The install from git is what tests `prepare`.
  sh("npm pkg delete scripts.prepare", clone);
  // What `npm pack` prints differs between versions of npm.
  sh(`npm pack --pack-destination "${fromTarball}"`, clone);
  install(fromTarball, `./${readdirSync(fromTarball)[0]}`);
});

// npm 12 refuses a git URL without the flag, and npm 10 ignores the flag.
const installFromGit = shared(() => install(fromGit, `--allow-git=all git+${repository}`));

async function expectSite(url: string) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(url);
  await page.getByRole("button", { name: "Solve", exact: true }).click(PATIENTLY);
  const moves = page.getByRole("list", { name: "Solution" }).getByRole("listitem");
  await expectPage(moves.first()).toBeVisible(PATIENTLY);
  await page.close();
}

/** Opens a page, checks it, and checks that the package's worker did the asynchronous work. */
async function visit(url: string, check: (page: Page) => Promise<void>) {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce" });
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
  await check(page);
  expect(await page.evaluate("replies")).toContain("done");
  await page.close();
}

const prints = (text: string) => (page: Page) =>
  expectPage(page.locator("output")).toHaveText(text, PATIENTLY);

/** The board solves itself, and its one move clears it. */
async function replays(page: Page) {
  const blocks = page.getByRole("gridcell", { name: "colour 1" });
  await expectPage(blocks).toHaveCount(3, PATIENTLY);
  await page.getByRole("button", { name: "Next move" }).click(PATIENTLY);
  await expectPage(blocks).toHaveCount(0, PATIENTLY);
}

async function expectVitePages(url: string) {
  await visit(url, prints("left left left left bad-value"));
  await visit(`${url}react.html`, async (page) => {
    await replays(page);
    await prints("step 1")(page);
    await expectPage(page.getByRole("img", { name: "Diagram" })).toHaveJSProperty(
      "naturalWidth",
      329,
    );
    await page.getByRole("button", { name: "Another" }).click();
    await expectPage(page.getByRole("gridcell", { name: "colour 2" })).toHaveCount(3, PATIENTLY);
  });
}

test("npm start serves the page from a fresh clone, and changes no file", async () => {
  expect(await startClone()).toBe("");
});

describe.each([
  ["a tarball", fromTarball, installTarball],
  ["a git URL", fromGit, installFromGit],
])("installed from %s", (_, app, installed) => {
  beforeAll(installed);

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

  test("Node draws a board, and can import the element", () => {
    const imports = 'import init from "mayan-puzzle"; import { toSvg } from "mayan-puzzle/svg";';
    const draw = 'await init(); console.log(toSvg("aa.a."));';
    writeFileSync(join(app, "svg.mjs"), `import "mayan-puzzle/element"; ${imports} ${draw}`);
    expect(sh("node svg.mjs", app)).toMatch(/^<svg .*<\/svg>/);
  });

  test("npx serves the page", () => serving("npx --no -- mayan-puzzle --port 0", app, expectSite));
});

describe("an app", () => {
  let server: Awaited<ReturnType<typeof serve>>;

  beforeAll(async () => {
    await installTarball();
    install(tools, `--ignore-scripts ${TOOLS.join(" ")}`);
    cpSync(join(import.meta.dirname, "app"), fromTarball, { recursive: true });
    server = await serve(fromTarball, { port: 0, host: "127.0.0.1" });
  });

  afterAll(() => void server?.close());

  /** The address of a page that has a board and loads one script. */
  function pageWith(script: string, scriptHost = "127.0.0.1"): string {
    const { port } = server.address();
    // By default webpack writes a classic script, which finds its files by its own address.
    const kind = script.startsWith("webpack") ? "defer" : 'type="module"';
    const tag = `<script ${kind} src="http://${scriptHost}:${port}/${script}"></script>`;
    writeFileSync(
      join(fromTarball, "page.html"),
      `${tag}<mayan-board>aa.a.</mayan-board><output></output>`,
    );
    return `http://127.0.0.1:${port}/page.html`;
  }

  test.each(["preserve", "nodenext"])("passes strict type checks with module %s", (module) => {
    const flags = `--noEmit --strict --target es2022 --lib es2022,dom --jsx react-jsx --module ${module}`;
    expect(sh(`${tool("tsc")} ${flags} main.ts own-worker.ts react.tsx`, fromTarball)).toBe("");
  });

  test("has the element's types without React's", async () => {
    await installFromGit();
    const line = 'const step: number = document.createElement("mayan-board").step;';
    writeFileSync(join(fromGit, "board.ts"), `import "mayan-puzzle/element"; ${line}`);
    expect(sh(`${tool("tsc")} --noEmit --strict --module nodenext board.ts`, fromGit)).toBe("");
  });

  test("runs in Vite's development server, with React", () =>
    serving(tool("vite"), fromTarball, expectVitePages));

  test("runs as Vite builds it, with React", async () => {
    sh(`${tool("vite")} build`, fromTarball);
    await serving(`${tool("vite")} preview`, fromTarball, expectVitePages);
  });

  test.each([
    ["its own", "127.0.0.1"],
    ["another", "localhost"],
  ])("runs with no bundler, from %s origin", (_, host) =>
    visit(pageWith("node_modules/mayan-puzzle/pkg/element.js", host), replays),
  );

  test.each(["esbuild", "webpack"])("runs as %s builds it, with no settings", async (bundler) => {
    sh(`node bundle.js ${bundler}`, fromTarball);
    await visit(pageWith(`${bundler}-out/element.js`), replays);
    await visit(pageWith(`${bundler}-out/solver.js`), prints("solved"));
  });
});
