// The built site as a whole: its weight, its policy, and working offline.

import { execFile } from "node:child_process";
import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { encode } from "mayan-puzzle";
import { decodeGif, saved } from "./exports";
import { test as base, boardText, button, cell, expect, goTo, SAMPLE, setEditing } from "./helpers";
import { DIST, host, visit } from "./host";

const test = base.extend({ host });
const VITE = "node_modules/vite/bin/vite.js";
const FIRST_LOAD_BYTES = 350_000;
const code = encode({ puzzle: SAMPLE });

const buildOf = (page) => page.locator('meta[name="build"]').getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function solveIt(page) {
  await button(page, "Solve").click();
  await expect(page.getByRole("list", { name: "Solution" }).getByRole("listitem")).toHaveCount(3);
}

async function makeGif(page) {
  await button(page, "Share").click();
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  await button(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(decodeGif((await saved(page, "Animation as GIF")).bytes).frames.length).toBeGreaterThan(3);
  await page.keyboard.press("Escape");
}

/** Puts another build on the host: a new version, in which every hashed file has a new name. */
async function deploy(folder, version) {
  const renamed = (text) => text.replace(/(?<=-[\w-]{8})(?=\.(js|css|wasm)\b)/g, "x");
  const [, old] = (await readFile(join(folder, "sw.js"), "utf8")).match(/"version":"(\w+)"/);
  const assets = (await readdir(join(folder, "assets"))).map((name) => join("assets", name));
  for (const file of [...assets, "index.html", "embed.html", "examples.html", "sw.js"]) {
    const path = join(folder, file);
    if (!file.endsWith(".wasm"))
      await writeFile(path, renamed(await readFile(path, "utf8")).replaceAll(old, version));
    await rename(path, join(folder, renamed(file)));
  }
}

/** What the page does when it comes back into view. */
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test.use({ reducedMotion: "reduce", serviceWorkers: "allow" });

test.describe("a first visit", () => {
  test.use({ serviceWorkers: "block" });

  async function expectLight(host, visit) {
    const files = [...new Set(host.requests)].map((url) =>
      url.replace(/\/(\?.*)?$/, "/index.html"),
    );
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    let bytes = 0;
    for (const file of files) bytes += gzipSync(await readFile(join(host.root, file))).length;
    console.log(`first load, ${visit}: ${bytes} bytes gzipped, in ${files.length} files`);
    expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
  }

  test("weighs at most 350 KB gzipped, up to the first answer", async ({ page, host }) => {
    await page.goto(host.url);
    await solveIt(page);
    await expectLight(host, "plain");
  });

  for (const query of ["?play", "?daily", "?level=1"]) {
    test(`by ${query} weighs no more, up to the first hint`, async ({ page, host }) => {
      await page.goto(host.url + query);
      await button(page, "Hint").click();
      await expect(button(page, "Hint: which way?")).toBeVisible();
      await expectLight(host, query);
    });
  }

  test("says so if another place cannot be fetched, and Back still works", async ({
    page,
    host,
  }) => {
    await page.goto(host.url);
    await solveIt(page);
    host.stop();
    await goTo(page, "Contest");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.goBack();
    await expect(button(page, "Next move")).toBeVisible();
  });
});

test("under a sub-path and a strict policy, it asks for nothing outside its folder", async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute("content");
  // Only pictures may come from `data:` addresses: tiles cut from a screenshot do.
  const rules = policy.replace("img-src 'self' data:", "img-src 'self'").split("; ");
  const sources = new Set(rules.flatMap((rule) => rule.split(" ").slice(1)));
  expect([...sources].sort()).toEqual(["'none'", "'self'", "'wasm-unsafe-eval'"]);
  expect(policy).toContain("default-src 'none'");

  // As a header, the policy binds the workers too.
  host.server.prependListener("request", (_, response) =>
    response.setHeader("Content-Security-Policy", policy),
  );
  const fresh = await context.browser().newContext({ locale: "en-US", reducedMotion: "reduce" });
  const [addresses, violations] = [[], []];
  fresh.on("request", (request) => addresses.push(request.url()));
  await fresh.exposeFunction("violated", (what) => violations.push(what));
  await fresh.addInitScript(() =>
    addEventListener("securitypolicyviolation", (it) => violated(it.violatedDirective)),
  );
  const strict = await fresh.newPage();
  await visit(strict, host.url);
  await solveIt(strict);
  await makeGif(strict);
  await setEditing(strict);
  await goTo(strict, "Contest");
  await expect(strict.getByRole("textbox", { name: "Program" })).toBeVisible();
  await strict.locator("a[href$='?learn']").click();
  await expect(strict.getByRole("grid").first()).toBeVisible();
  await goTo(strict, "Play");
  await expect(button(strict, "Hint")).toBeVisible();
  await strict.keyboard.press("?");
  await expect(strict.getByRole("dialog")).toBeVisible();
  expect(violations).toEqual([]);
  expect(addresses.filter((address) => !address.startsWith(host.url))).toEqual([]);

  await strict.evaluate(() => document.body.setAttribute("style", "color: red"));
  await expect.poll(() => violations).toContain("style-src-attr");
  await fresh.close();
});

test("links take the base that the build was given", async ({ page, host }) => {
  const build = (VITE_BASE_URL) =>
    promisify(execFile)(
      process.execPath,
      [VITE, "build", "www", "--emptyOutDir", "--outDir", host.folder],
      {
        env: { ...process.env, VITE_BASE_URL },
      },
    );
  await expect(build("example.org/mayan")).rejects.toThrow("VITE_BASE_URL must be");
  await build("https://example.org/mayan/");
  await page.goto(`${host.url}#${code}`);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    `https://example.org/mayan/#${code}`,
  );
  await expect(page.getByText("only on this computer")).toHaveCount(0);
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  await button(page, "Embed").click();
  const snippet = await page.getByRole("textbox", { name: "HTML" }).inputValue();
  expect(snippet).toContain('src="https://example.org/mayan/element.js"');
});

test("after one visit, all of it works with the host gone", async ({ page, context, host }) => {
  await visit(page, host.url);
  host.stop();
  await solveIt(page);
  await makeGif(page);

  const later = await context.newPage();
  await later.goto(`${host.url}?play#${code}`);
  await expect(button(later, "Hint")).toBeVisible();
  await later.goto(`${host.url}embed.html#${code}`);
  await expect(later.getByRole("grid", { name: "Board" })).toBeVisible();
});

test("an update waits to be asked for, and loses neither the game nor another tab", async ({
  page,
  context,
  host,
}) => {
  await visit(page, `${host.url}?play#${code}`);
  const old = await buildOf(page);
  await expect(button(page, "Hint")).toBeVisible();
  const start = await boardText(page);
  await cell(page, 2, 1).click();
  await cell(page, 3, 1).click();
  await expect.poll(() => boardText(page)).not.toEqual(start);
  const played = await boardText(page);
  const other = await context.newPage();
  await other.goto(`${host.url}#${code}`);

  await deploy(host.folder, "second");
  await comeBack(page);
  await expect(page.getByText("A new version of Mayan is ready")).toBeVisible();
  expect(await buildOf(page)).toBe(old);
  await button(page, "Update").click();
  await expect.poll(() => buildOf(page).catch(() => old)).toBe("second");
  await expect.poll(() => boardText(page)).toEqual(played);

  // The other tab's build is gone from the host, yet its worker and its dialogs still load.
  await solveIt(other);
  await makeGif(other);
  expect(await buildOf(other)).toBe(old);
  await other.close();
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([`mayan ${host.url} second`]);
});

for (const [fault, spoil] of [
  ["a missing file", async (folder) => rm(join(folder, "boot.js"))],
  [
    "a page of the build before",
    (folder) => cp(join(DIST, "index.html"), join(folder, "index.html")),
  ],
]) {
  test(`an update with ${fault} is left alone`, async ({ page, host }) => {
    await visit(page, host.url);
    const before = await cacheNames(page);
    await deploy(host.folder, "second");
    await spoil(host.folder);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
      await Promise.all([registration.update(), found]);
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return registration.waiting ? "installed" : "refused";
    });
    expect(outcome).toBe("refused");
    expect(await cacheNames(page)).toEqual(before);
    await page.reload();
    await solveIt(page);
  });
}

test("a cache that the browser dropped is filled again", async ({ page, host }) => {
  await visit(page, host.url);
  const [name] = await cacheNames(page);
  const kept = () =>
    page.evaluate(async (cacheName) => Boolean(await caches.match("./", { cacheName })), name);
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect.poll(kept).toBe(true);
});

test("on localhost it makes way for another project on the same port", async ({ page, host }) => {
  await visit(page, host.url);
  await rm(join(host.folder, "sw.js"));
  await writeFile(join(host.folder, "index.html"), "<!doctype html><title>Another project</title>");
  await page.reload();
  const registered = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await expect.poll(registered).toBe(0);
  await page.reload();
  await expect(page).toHaveTitle("Another project");
});
