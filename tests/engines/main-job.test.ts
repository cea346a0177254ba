// The main job, a picture and a level in Firefox and WebKit. Chromium has the tests in tests/page.

import { mkdir, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import init, { decode, solve } from "mayan-puzzle";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { serve } from "../../bin/server.js";
import { findFirefox, findWebKitDriver } from "../../scripts/browsers.js";
import { firefox, webkit } from "./drivers";

await init();

const ENGINES = [
  ["Firefox", findFirefox(), firefox],
  ["WebKit", findWebKitDriver(), webkit],
];
const PATIENCE = { timeout: 60_000, interval: 100 };
const BOARD = "....d\n..d.c\n.acad\nabbcb";

for (const [name, found, launch] of ENGINES) {
  describe.skipIf(!found)(name, () => {
    let browser: Awaited<ReturnType<typeof launch>>;
    let home = "";
    let server: Awaited<ReturnType<typeof serve>>;
    let site = "";

    beforeAll(async () => {
      home = await mkdtemp(join(tmpdir(), "mayan-engine-"));
      await mkdir(join(home, "downloads"));
      server = await serve("www/dist", { port: 0, host: "127.0.0.1" });
      site = `http://127.0.0.1:${server.address().port}/`;
      browser = await launch(home);
    });

    afterAll(async () => {
      await browser?.close();
      server.closeAllConnections();
      server.close();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    });

    const until = (script) => expect.poll(() => browser.evaluate(script), PATIENCE);
    const blocks = () =>
      document.querySelectorAll("main [role=gridcell][aria-label^=colour]").length;
    const text = () => document.body.textContent;

    /** Clicks with the mouse, since some faults lie between its going down and coming up. */
    async function click(label) {
      const find = (label) => {
        const scope = document.querySelector("dialog[open]") ?? document;
        const target = [...scope.querySelectorAll("button, label, summary > span")].find(
          (each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === label,
        );
        target?.scrollIntoView({ block: "nearest" });
        const box = target?.getBoundingClientRect();
        return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
      };
      await browser.stroke([await vi.waitUntil(() => browser.evaluate(find, label), PATIENCE)]);
    }

    test("a board is opened, solved, replayed, shared and saved as a picture", async () => {
      await browser.goto(`${site}?game=move-the-box&lang=en`);
      await click("Open");
      await until(() => Boolean(document.querySelector("dialog textarea"))).toBe(true);
      await browser.evaluate(
        (board) => {
          const field = document.querySelector("dialog textarea");
          field.value = board;
          field.dispatchEvent(new Event("input", { bubbles: true }));
        },
        `..${BOARD.replaceAll("\n", "\n..")}`,
      );
      await click("Read the text");
      await until(blocks).toBe(12);

      await click("Solve");
      await until(text).toContain("proven shortest");
      await until(blocks).toBe(0);
      await click("Previous move");
      await until(blocks).toBeGreaterThan(0);

      await click("Share");
      const link = () => document.querySelector("dialog [readonly]")?.value ?? "";
      await until(link).toContain("#");
      const { puzzle, moves } = decode(await browser.evaluate(link));
      expect(puzzle.columns).toHaveLength(7);
      expect(moves).toEqual(solve(puzzle).moves);

      await click("More");
      await click("Challenge");
      await until(link).toContain("?play#");

      await click("Save picture");
      const picture = await vi.waitFor(async () => {
        const file = (await readdir(join(home, "downloads"))).find((each) => each.endsWith(".png"));
        return PNG.sync.read(await readFile(join(home, "downloads", file)));
      }, PATIENCE);
      expect(picture.width).toBeGreaterThan(300);
      expect(new Set(picture.data).size).toBeGreaterThan(100);

      await browser.evaluate(() => history.back());
      await until(() => document.querySelectorAll("dialog").length).toBe(0);
    });

    test("a level is won by dragging", async () => {
      const { puzzle } = JSON.parse(await readFile("packs/campaign.json", "utf8")).levels[0];
      const [move] = solve(puzzle).moves;
      await browser.goto(`${site}?level=1&lang=en`);
      await until(blocks).toBe(puzzle.columns.flat().length);
      // The board is framed to the level, so its leftmost block tells where the columns are.
      const first = puzzle.columns.findIndex((column) => column.length > 0);
      const { x, y, width } = await browser.evaluate(
        (across, up) => {
          const floor = document.querySelector("main [role=row]:last-child [aria-label^=colour]");
          const { x, y, width } = floor.getBoundingClientRect();
          return { x: x + (across + 0.5) * width, y: y + (0.5 - up) * width, width };
        },
        move.x - first,
        move.y,
      );
      const way = move.dir === "right" ? width : -width;
      await browser.stroke([0, 0.5, 1].map((share) => ({ x: x + share * way, y })));
      await until(blocks).toBe(0);
      await until(text).toContain("Next level");
    });
  });
}
