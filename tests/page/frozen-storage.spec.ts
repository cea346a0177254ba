// Data as the first release stored and exported it. Later releases must pass this unchanged.

import { button, expect, expectBoard, open, panel, paste, setEditing, test } from "./helpers";

const DRAFT =
  '{"cells":[[1,0],[1,0],[0,0],[1,0]],"limit":2,"goal":"exact","equalSwaps":true,"verticalSwaps":false}';
const FLOATING =
  '{"cells":[[0,10],[2,0]],"goal":"shortest","equalSwaps":false,"verticalSwaps":true}';

const LOCAL = {
  "mayan.settings":
    '{"v":1,"data":{"language":"en","theme":"dark","game":"auto","numbers":true,"coordinates":true,"liveCheck":true,"speed":2,"tool":"insert"}}',
  "mayan.recent": `{"v":1,"data":[{"id":"1","draft":${FLOATING},"title":"draft"}]}`,
  "mayan.boards": `{"v":1,"data":[{"id":"2","name":"三个","draft":${DRAFT}}]}`,
};
const SESSION = `{"v":1,"data":{"doc":{"id":"3","draft":${DRAFT},"moves":[{"x":0,"y":0,"dir":"right"},{"x":3,"y":0,"dir":"left"}],"step":1},"tab":"solve","address":""}}`;
const EXPORTED = `{"format":"mayan-boards","version":1,"boards":[{"name":"exported","draft":${FLOATING}}]}`;

test("settings, recent work, saved boards and an exported list", async ({ page }) => {
  await page.addInitScript((local) => void Object.assign(localStorage, local), LOCAL);
  await open(page);
  await expectBoard(page, ["X.", ".2"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("radio", { name: "Insert" })).toBeChecked();
  await paste(page, EXPORTED);
  await button(page, "My boards").click();
  await expect(button(page, "Open exported")).toBeVisible();
  await button(page, "Open 三个").click();
  await expectBoard(page, ["11.1"]);
  await setEditing(page, false);
  await expect(panel(page)).toContainText("exactly 2 moves");
  await button(page, "Solve").click();
  await expect(button(page, "Speed 2×")).toBeVisible();
});

test("a tab's session", async ({ page }) => {
  await page.addInitScript((session) => sessionStorage.setItem("mayan.session", session), SESSION);
  await open(page);
  await expectBoard(page, ["11.1"]);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "1 of 2 moves played");
});
