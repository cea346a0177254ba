// Addresses and stored data as the first release writes them. Later releases must pass unchanged.

import { button, expect, expectBoard, test } from "./helpers";
import { counter, title, visit } from "./play-helpers";

const ONE = '{"columns":[[2],[2],[],[2],[]],"rows":7,"limit":1,"goal":"shortest"}';
const TWO = '{"columns":[[1],[1],[],[],[1]],"rows":7,"limit":3,"goal":"shortest"}';
const TWO_HALF_PLAYED = "1pV1BiAgACEAkBMGAIAq0Nsh";
const PACK_CODE = "1kAIT2xkIHBhY2sAdBIG1ha2VyACADT25lFfQIiIgIgAGqO7eK-gxAQABAAAAAxkf0i";

const STORED = {
  "mayan.play.games": `{"v":1,"data":[{"key":"1-1---1/7/3/","code":"${TWO_HALF_PLAYED}",
    "source":{"kind":"level","pack":"abc","index":1},"aided":true}]}`,
  "mayan.play.progress": `{"v":1,"data":{"2-2--2-/7/1/":{"moves":1,"unaided":true},
    "daily/2027-01-04/mayan":{"moves":2,"unaided":false}}}`,
  "mayan.play.packs": `{"v":1,"data":[{"id":"abc","pack":{"format":"mayan-pack","version":1,
    "title":"Kept pack","author":"A maker",
    "levels":[{"title":"One","puzzle":${ONE}},{"title":"Two","puzzle":${TWO}}]}}]}`,
  "mayan.play.draft": `{"v":1,"data":{"title":"Half made","author":"Me",
    "levels":[{"id":4,"title":"Only","chapter":"First","note":"A tip","puzzle":${ONE}}]}}`,
  "mayan.play.recipe": '{"v":1,"data":{"difficulty":"hard","game":"mayan","colours":4}}',
};

test("stored games, progress, packs, drafts and choices are read", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await page.addInitScript((stored) => {
    if (location.protocol !== "http:") return;
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  }, STORED);
  await visit(page, `?play#${TWO_HALF_PLAYED}`);
  await expect(title(page)).toContainText("Two");
  await expectBoard(page, ["11.1."]);
  await expect(button(page, "Redo")).toBeEnabled();
  await button(page, "Levels").click();
  await expect(button(page, "Daily puzzle")).toHaveAccessibleDescription(/cleared/);

  await button(page, "New puzzle").click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.getByRole("spinbutton", { name: "Colours" })).toHaveValue("4");
  await page.keyboard.press("Escape");

  await button(page, "Packs").click();
  await expect(page.getByRole("button", { name: /^Kept pack/ })).toContainText("1 of 2");
  await button(page, "Go on with your pack").click();
  await expect(page.getByLabel("Title of level 1")).toHaveValue("Only");
});

test("addresses open their puzzles", async ({ page }) => {
  await visit(page, `?pack&level=2#${PACK_CODE}`);
  await expectBoard(page, ["11..1"]);
  await expect(counter(page)).toContainText("3");
  await visit(page, "?level=7");
  await expect(title(page)).toContainText("Level 7");
  await visit(page, "?daily=2027-01-04&for=panel-de-pon");
  await expect(title(page)).toContainText("Jan 4");
  await expect(page.getByRole("gridcell")).toHaveCount(72);
});
