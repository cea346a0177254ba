import { pathToFileURL } from "node:url";
import { test as lenient } from "@playwright/test";
import { CROWDED, SIMPLE, SIMPLE_ROWS } from "./boards";
import { button, cell, expect, expectBoard, open, SAMPLE_ROWS, setEditing, test } from "./helpers";

lenient.use({ reducedMotion: "reduce" });

async function editAndSolve(page): Promise<void> {
  await setEditing(page);
  await button(page, "Mirror").click();
  await button(page, "Solve").click();
  await expect(page.getByRole("list", { name: "Solution" }).getByRole("listitem")).toHaveCount(3);
}

test("with storage blocked it works, says so, and the address keeps the board", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await open(page);
  await editAndSolve(page);
  await expect(page.getByText("not keeping your work")).toBeVisible();
  await expect(page).toHaveURL(/#./);
  await page.reload();
  await expectBoard(
    page,
    SAMPLE_ROWS.map((row) => [...row].reverse().join("")),
  );
});

test("with storage full it works, says so, and the list lasts in memory", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await editAndSolve(page);
  await expect(page.getByText("not keeping your work")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await expect(page.getByText(/^Saved/)).toHaveCount(0);
  await button(page.locator(".toolbar"), "My boards").click();
  await expect(page.getByRole("dialog")).toContainText("only until this tab closes");
  await expect(button(page, "Open Board 1")).toBeVisible();
});

test("corrupt storage is set aside, and what can be read is kept", async ({ page }) => {
  await open(page);
  const draft = { cells: [[1], [2]], goal: "shortest", equalSwaps: true, verticalSwaps: false };
  const list = [
    { id: "a", name: "sound", draft },
    { id: "b", name: "ragged", draft: { ...draft, cells: [[1], []] } },
  ];
  const stored = {
    "mayan.boards": JSON.stringify({ v: 1, data: list }),
    "mayan.recent": '{"v":1,"data":[{"id":',
    "mayan.settings": JSON.stringify({ v: 1, data: { speed: -1, theme: {}, language: "xx" } }),
  };
  await page.evaluate((stored) => Object.assign(localStorage, stored) && 0, stored);
  await page.addInitScript(() =>
    sessionStorage.setItem("mayan.session", '{"v":1,"data":{"doc":7}}'),
  );
  await page.reload();
  await expect(page.getByText("has been set aside")).toBeVisible();
  await editAndSolve(page);
  await button(page, "Save").click();
  await button(page.locator(".toolbar"), "My boards").click();
  await expect(button(page, "Open sound")).toBeVisible();
  for (const key of ["mayan.boards", "mayan.recent"]) {
    expect(await page.evaluate((key) => localStorage[`${key}.unreadable`], key)).toBe(stored[key]);
  }
});

test("a worker that keeps dying is reported, and the next search works", async ({ page }) => {
  await page.addInitScript(() => {
    window.doomed = true;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", () => {
          if (!window.doomed) return;
          this.terminate();
          setTimeout(() =>
            this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })),
          );
        });
      }
    };
  });
  await open(page, { puzzle: CROWDED });
  await button(page, "Solve").click();
  await expect(page.getByText("The solver stopped unexpectedly")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { doomed: false }) && 0);
  await button(page, "Solve").click();
  await expect(page.getByText(/at least \d+ are needed/)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("The solver stopped unexpectedly")).toHaveCount(0);
});

test("a part that cannot be fetched says so, and the rest goes on", async ({ page }) => {
  await open(page, { puzzle: SIMPLE });
  await page.route("**/HelpDialog*", (route) => route.abort());
  await button(page, "How it works").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectBoard(page, SIMPLE_ROWS);
});

lenient("a module that fails to load says why, and loses nothing", async ({ page }) => {
  await open(page);
  await setEditing(page);
  await cell(page, 0, 3).click();
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded", {
    useInnerText: true,
  });
  await expect(page.getByText("HTTP status 503")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectBoard(page, ["1...4", ...SAMPLE_ROWS.slice(1)]);
});

lenient("a script that fails to load says so", async ({ page }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("Mayan could not be loaded")).toBeVisible();
});

for (const [lack, script] of Object.entries({
  WebAssembly: "delete window.WebAssembly",
  SIMD: "WebAssembly.validate = () => false",
  dialogs: "delete window.HTMLDialogElement",
})) {
  lenient(`a browser without ${lack} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.getByText("This browser is too old")).toBeVisible();
  });
}

for (const folder of ["www/dist", "www"]) {
  lenient(
    `${folder}/index.html, opened from the disk, says why it cannot run`,
    async ({ page }) => {
      await page.goto(pathToFileURL(`${folder}/index.html`).href);
      await expect(page.getByText("do not run this page from a file")).toBeVisible();
      await expect(page.getByText("Check your connection")).toBeHidden();
    },
  );
}
