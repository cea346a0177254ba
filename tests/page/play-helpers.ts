import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { decode, encode, type Move, type Pack, type Puzzle, solve } from "mayan-puzzle";
import { button, cell, expect } from "./helpers";

export const CAMPAIGN: Pack = JSON.parse(readFileSync("packs/campaign.json", "utf8"));

/** Cleared by sliding the right-hand block left twice, with a move to spare. */
export const TWO: Puzzle = { columns: [[1], [1], [], [], [1]], limit: 3 };

const OFFSETS = { right: [1, 0], left: [-1, 0], up: [0, 1], down: [0, -1] } as const;

export const left = (x: number, y = 0): Move => ({ x, y, dir: "left" });
export const right = (x: number, y = 0): Move => ({ x, y, dir: "right" });

export function message(page: Page): Locator {
  return page.locator(".play-message").getByRole("status");
}

export function counter(page: Page): Locator {
  return page.locator(".play-count");
}

export function title(page: Page): Locator {
  return page.locator(".play-title h1");
}

/** Opens an address and waits for a game. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await expect(title(page)).toBeVisible();
}

/** Opens the map afresh. */
export async function visitMap(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.goto("?level");
  await expect(stone(page, 1)).toBeAttached();
}

export function level(number: number): Puzzle {
  return CAMPAIGN.levels[number - 1]?.puzzle as Puzzle;
}

/** A level's button on the campaign's map. */
export function stone(page: Page, number: number): Locator {
  return page.getByRole("button", { name: new RegExp(`^Level ${number} ·`) });
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

export function challenge(page: Page, puzzle: Puzzle): Promise<void> {
  return visit(page, `?play#${encode({ puzzle })}`);
}

/** The points between which a block is dragged, `reach` of the way to its neighbour. */
export async function pathOf(page: Page, { x, y, dir }: Move, reach = 1) {
  const box = await cell(page, x, y).boundingBox();
  if (!box) throw new Error(`no cell at (${x}, ${y})`);
  const [across, up] = OFFSETS[dir];
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return {
    from,
    to: { x: from.x + across * reach * box.width, y: from.y - up * reach * box.height },
  };
}

export async function drag(page: Page, move: Move, reach = 1): Promise<void> {
  const { from, to } = await pathOf(page, move, reach);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

export async function win(page: Page, puzzle: Puzzle): Promise<void> {
  for (const move of solve({ ...puzzle, goal: "shortest" }).moves) await drag(page, move);
  await expect(message(page)).toContainText("Cleared in");
}

export function puzzleInAddress(page: Page): Puzzle {
  return decode(page.url()).puzzle;
}

/** A puzzle's board as `boardText` gives it. */
export function rowsOf({ columns }: Puzzle): string[] {
  const height = Math.max(...columns.map((column) => column.length));
  const row = (y: number) => columns.map((column) => ".123456789X"[column[y] ?? 0]).join("");
  return Array.from({ length: height }, (_, index) => row(height - 1 - index));
}
