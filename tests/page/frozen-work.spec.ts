// Stored data and a backup as the second release writes them, where they hold more than the first's.
// Add to this file; change neither its data nor its expectations.

import { decodePng } from "./exports";
import { board, button, expect, expectBoard, open, panel, paste, solution, test } from "./helpers";
import { drag, left, message, right, title, visit } from "./play-helpers";

test.use({ reducedMotion: "reduce" });

const RULES = '"goal":"shortest","equalSwaps":true,"verticalSwaps":false';
const GAP = `{"cells":[[1,0],[1,0],[0,0],[1,0]],${RULES}}`;
const WIDE_GAP = `{"cells":[[1,0],[1,0],[0,0],[0,0],[1,0]],"limit":1,${RULES}}`;
const MOVES = '[{"x":3,"y":0,"dir":"left"}]';
const SOLVED = `"draft":${GAP},"moves":${MOVES},"origin":"search","answer":{"status":"solved",
  "finished":true,"moves":${MOVES},"optimal":true,"lowerBound":1,"nodes":2,"ms":10}`;
const DEAD = `"draft":${WIDE_GAP},"answer":{"status":"unsolvable","finished":true,"moves":[],
  "lowerBound":2,"reason":{"code":"needs-more-moves","count":2},"nodes":2,"ms":0.4}`;
const MAGENTA_TILE =
  "data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wCEAAYEBQYFBAYGBQYHBwYIChAKCgkJChQODwwQFxQYGBcUFhYaHSUfGhsjHBYWICwgIyYnKSopGR8tMC0oMCUoKSgBBwcHCggKEwoKEygaFhooKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKP/AABEIAAgACAMBEQACEQEDEQH/xAGiAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+gEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoLEQACAQIEBAMEBwUEBAABAncAAQIDEQQFITEGEkFRB2FxEyIygQgUQpGhscEJIzNS8BVictEKFiQ04SXxFxgZGiYnKCkqNTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqCg4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2dri4+Tl5ufo6ery8/T19vf4+fr/2gAMAwEAAhEDEQA/AMCv2A/ej//Z";
const PICTURED = `${SOLVED},"picture":{"moves":3,
  "tiles":["${MAGENTA_TILE}",null,null,null,null,null,null,null,null,null]}`;
const COLOURED = `"draft":${GAP},"colours":["#00ffff","#2a9d45"]`;
const REPLAYS = ["paste", "link", "game"].map(
  (origin) => `"name":"${origin}","draft":${GAP},"moves":${MOVES},"origin":"${origin}"`,
);
const BOARDS = [
  `"name":"solved",${SOLVED}`,
  `"name":"dead",${DEAD}`,
  `"name":"pictured",${PICTURED}`,
  `"name":"coloured",${COLOURED}`,
  ...REPLAYS,
];

const ONE = `{"columns":[[2],[2],[],[2],[]],"rows":7,"limit":1,${RULES}}`;
const TWO = `{"columns":[[1],[1],[],[],[1]],"rows":7,"limit":3,${RULES}}`;
const THREE = `{"columns":[[3],[],[3],[3],[]],"rows":7,"limit":1,${RULES}}`;
const TWO_HALF_PLAYED = "1pV1BiAgACEAkBMGAIAq0Nsh";
const packOf = (levels: string) =>
  `{"format":"mayan-pack","version":1,"title":"Kept pack","author":"","levels":[${levels}]}`;
const levels = Object.entries({ One: ONE, Two: TWO, Three: THREE }).map(
  ([title, puzzle]) => `{"title":"${title}","puzzle":${puzzle}}`,
);
const draftOf = (title: string) => `"title":"${title}","author":"Me",
  "levels":[{"id":0,"title":"In ${title}","chapter":"","note":"","puzzle":${ONE}}]`;

/** What a backup holds besides the boards. */
const PRECIOUS = {
  "play.progress": `{"2-2--2-/7/1/":{"moves":1,"unaided":true,"tries":1},
    "2-2-1-211-/7/1/":{"moves":1,"unaided":false,"tries":1,"helpedOn":"2027-01-04"},
    "daily/2027-01-04/mayan":{"moves":2,"unaided":true,"tries":3}}`,
  "play.packs": `[{"id":"abc","added":1798891200000,
    "pack":${packOf(levels.join())}},
    {"id":"old","added":1798804800000,"pack":${packOf(levels[0])}}]`,
  "play.games": `[{"key":"1-1---1/7/3/","code":"${TWO_HALF_PLAYED}",
    "source":{"kind":"level","pack":"abc","index":1},"aided":false,"tries":4}]`,
  "play.seen": '["1/1///1"]',
  "play.drafts": `[{"id":"d",${draftOf("Set aside")}}]`,
  "play.draft": `{${draftOf("Half made")}}`,
  "contest.program": '"#include <cstdio>\\nint main() {} // 搜索"',
};

const members = Object.entries(PRECIOUS).map(([key, data]) => `"${key}":${data}`);
const BACKUP = `{"format":"mayan-boards","version":1,
  "boards":[${BOARDS.map((each) => `{${each}}`)}],"stored":{${members}}}\n`;

/** Fills the storage from a file of the site that runs no script, so that nothing overwrites it. */
async function store(page, values: Record<string, string>, area = "localStorage") {
  await page.goto("icon.svg");
  await page.evaluate(
    ([values, area]) => {
      for (const [key, data] of Object.entries(values)) {
        globalThis[area].setItem(`mayan.${key}`, `{"v":1,"data":${data}}`);
      }
    },
    [values, area],
  );
}

async function expectNothingSetAside(page) {
  const keys = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
  expect(keys.filter((key) => key.endsWith(".unreadable"))).toEqual([]);
}

/** Whether a hundredth of the board is of a colour. */
async function boardShows(page, colour: number[]): Promise<boolean> {
  const { data } = decodePng(await board(page).screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (colour.every((value, index) => Math.abs(data[at + index] - value) < 10)) count++;
  }
  return count > data.length / 400;
}

async function expectBoards(page) {
  const openSaved = async (name: string) => {
    await button(page, "My boards").click();
    await button(page.getByRole("list", { name: "Saved" }), `Open ${name}`).click();
  };
  await open(page);
  await openSaved("solved");
  await expect(solution(page)).toHaveCount(1);
  await expect(panel(page)).toContainText("proven shortest");
  await openSaved("dead");
  await expectBoard(page, ["11..1"]);
  await expect(panel(page)).toContainText("at least 2 moves");
  await openSaved("pictured");
  await expect.poll(() => boardShows(page, [255, 0, 255])).toBe(true);
  await expect(page.getByRole("radio", { name: "3", exact: true })).toBeChecked();
  await openSaved("coloured");
  await expect.poll(() => boardShows(page, [0, 255, 255])).toBe(true);
  await openSaved("link");
  await expect(solution(page)).toHaveCount(1);
  await expect(panel(page)).not.toContainText("proven shortest");
}

async function expectPlay(page) {
  await visit(page, `?play#${TWO_HALF_PLAYED}`);
  await expect(title(page)).toContainText("Two");
  await expectBoard(page, ["11.1."]);
  await drag(page, left(3));
  await expect(message(page)).toContainText("Solve has shown the answer");

  await page.goto("?levels");
  await expect(button(page, "Daily puzzle")).toHaveAccessibleDescription(/cleared/);
  await button(page, "Packs").click();
  const packs = page.getByRole("button", { name: /^Kept pack/ });
  await expect(packs).toContainText([/2 of 3.*Jan 2, 2027/, /1 of 1.*Jan 1, 2027/]);
  await page.getByRole("button", { name: /^Set aside/ }).click();
  await expect(page.getByLabel("Title of level 1")).toHaveValue("In Set aside");
  await page.goto("?levels");
  await button(page, "Packs").click();
  await expect(page.getByRole("button", { name: /^Half made/ })).toBeVisible();

  // Help on this day still costs the star.
  await visit(page, "?level=1");
  await drag(page, right(2));
  await expect(message(page)).toContainText("win without help another day");
}

async function expectProgram(page) {
  await page.goto("?contest");
  const program = page.getByRole("textbox", { name: "Program" });
  await expect(program).toHaveText(/^#include <cstdio>\s*int main\(\) {} \/\/ 搜索$/);
}

test.describe("on the day that they were written", () => {
  test.use({ timezoneId: "UTC" });
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-04T12:00Z"));

  test("boards with answers and tiles, Play's records and the program", async ({ page }) => {
    const boards = `[${BOARDS.map((each, id) => `{"id":"${id}",${each}}`)}]`;
    await store(page, { ...PRECIOUS, boards });
    for (const expectKept of [expectBoards, expectPlay, expectProgram]) await expectKept(page);
    await expectNothingSetAside(page);
  });

  test("a backup of the same", async ({ page }) => {
    await open(page);
    await paste(page, BACKUP);
    await expect(page.getByText("7 boards added")).toBeVisible();
    for (const expectKept of [expectBoards, expectPlay, expectProgram]) await expectKept(page);
    await expectNothingSetAside(page);
  });

  test("the tries of a daily puzzle, the sound and the ideas learnt", async ({ page }) => {
    await store(page, { "play.sound": "false", "play.ideas": '["swap"]' });
    await visit(page, `?play#${TWO_HALF_PLAYED}`);
    await expect(message(page)).toContainText("Clear the board");
    await expect(message(page)).not.toContainText("Drag a block");
    await button(page, "Menu").click();
    await expect(page.getByLabel("Sound and vibration")).not.toBeChecked();

    await store(page, {
      "play.games": `[{"key":"-44-4234-3214-41312/7/2/","code":"1pV1BARmhiRoQgamBAMATIgCABoReNe",
        "source":{"kind":"daily","date":"2026-12-21","game":"mayan"},"aided":false,"tries":3}]`,
    });
    await visit(page, "?daily=2026-12-21");
    await drag(page, { x: 3, y: 0, dir: "right" });
    await button(page, "Share result").click();
    await expect(page.getByLabel("Your result")).toHaveValue(/3 tries · 2 moves · no help/);
  });
});

test("recent work keeps its answer, and the saved board that it came from", async ({ page }) => {
  await store(page, {
    boards: `[{"id":"s","name":"Mine",${DEAD}}]`,
    recent: `[{"id":"r",${SOLVED},"title":"Mine","savedAs":"s"}]`,
  });
  await open(page);
  await expect(panel(page)).toContainText("proven shortest");
  await button(page, "Save").click();
  await expect(page.getByText("Updated “Mine”")).toBeVisible();
});

test("a tab's Panel Attack file", async ({ page }) => {
  const column = (colour: number) => `[${colour},0,0,0,0,0,0,0,0,0,0,0]`;
  const draft = `{"cells":[${[1, 1, 0, 1, 0, 0].map(column)}],"limit":1,${RULES}}`;
  const session = `{"doc":{"id":"1","draft":${draft},"title":"Mine #1","step":0},"tab":"solve","address":""}`;
  const set = String.raw`{"text":"{\"Mine\": [[\"110100\", 1], [\"202200\", 1]]}","title":"mine.json"}`;
  await store(page, { session, set }, "sessionStorage");
  await open(page);
  await expectBoard(page, ["11.1.."]);
  await page
    .getByRole("group", { name: "Puzzle set" })
    .getByRole("button", { name: "Next" })
    .click();
  await expectBoard(page, ["2.22.."]);
});
