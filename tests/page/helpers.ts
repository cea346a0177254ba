import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import init, { encode, type Puzzle, type Shared } from "mayan-puzzle";

export { expect };

await init();

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** The sample in the contest's statement. */
export const SAMPLE: Puzzle = { columns: [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]], limit: 3 };
export const SAMPLE_ROWS = ["....4", "..4.3", ".1314", "12232"];

/** Fails on any error that the page leaves uncaught. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export function board(page: Page): Locator {
  return page.getByRole("grid", { name: /^(Board|棋盘)$/ });
}

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Follows the header's link to Solve, Play or Contest. */
export async function goTo(page: Page, place: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name: place, exact: true }).click();
}

/** Opens or closes Solve's editor. */
export async function setEditing(page: Page, on = true): Promise<void> {
  const toggle = button(page.locator(".toolbar"), /^(Edit|编辑)$/);
  if ((await toggle.getAttribute("aria-pressed")) !== String(on)) await toggle.click();
}

/** Solve's panel, beside or under the board. */
export function panel(page: Page): Locator {
  return page.locator(".panel");
}

export function solution(page: Page): Locator {
  return page.getByRole("list", { name: "Solution" }).getByRole("listitem");
}

/** Opens the dialog of the goal, the rules and the size. */
export async function showRules(page: Page): Promise<void> {
  await button(page, /^Rules and size/).click();
}

/** Loads the page afresh, at a link if one is given. `query` is like "play" or "game=mayan". */
export async function open(page: Page, shared?: Shared, query = ""): Promise<void> {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  const search = query ? `?${query.replace(/^\?/, "")}` : "";
  await page.goto(`./${search}${shared ? `#${encode(shared)}` : ""}`);
  await expect(board(page)).toBeVisible();
}

/** Counted from the bottom left. */
export function cell(page: Page, x: number, y: number): Locator {
  return board(page).locator(`[role=row]:nth-last-child(${y + 1}) > :nth-child(${x + 1})`);
}

/** The rows from the highest block down, as a screen reader has them. Colour 10 is X. */
export async function boardText(page: Page): Promise<string[]> {
  const rows = await board(page).evaluate((grid) =>
    [...grid.children].map((row) =>
      [...row.children]
        .map((cell) => /^(?:colour|颜色) (\d+)/.exec(cell.ariaLabel ?? "")?.[1] ?? ".")
        .map((colour) => (colour === "10" ? "X" : colour))
        .join(""),
    ),
  );
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

export async function expectBoard(page: Page, rows: string[]): Promise<void> {
  await expect.poll(() => boardText(page)).toEqual(rows);
}

/** Pastes text wherever the focus is. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(event);
  }, text);
}

export async function expectAccessible(page: Page): Promise<void> {
  // Every rule runs either way. The newer mode opens a second tab, which only frames need.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode(page.frames().length === 1)
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
