// Addresses on other people's pages, and stored data, that every release must open this way.
// Add to this file; change nothing in it.

import { PNG } from "pngjs";
import { button, expect, expectBoard, open, test } from "./helpers";

const AFTER_TWO_OF_THREE = "1pV9BiBCBiRkQIJkcAyEMQwIBAC4UG0L";

test("an embedded player, with its options", async ({ page }) => {
  await page.goto(`embed.html?lang=zh&theme=dark#${AFTER_TWO_OF_THREE}`);
  await expectBoard(page, ["....4", "..4.3", ".1143", "12232"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the frame of the last screenshot", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["mayan.screenshot.frame"] =
      '{"v":1,"data":{"fits":"200x400 5x7","left":50,"top":100,"right":150,"bottom":240}}';
  });
  await open(page);
  await button(page, /screenshot/).click();
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a picture").click();
  const buffer = PNG.sync.write(new PNG({ width: 200, height: 400 }));
  await (await choosing).setFiles({ name: "level.png", mimeType: "image/png", buffer });
  await expect(button(page, /First corner/)).toBeVisible();
  const picture = await page.getByRole("dialog").locator("canvas").boundingBox();
  const corner = await button(page, /First corner/).boundingBox();
  expect((corner.x + corner.width / 2 - picture.x) / picture.width).toBeCloseTo(0.25);
  expect((corner.y + corner.height / 2 - picture.y) / picture.height).toBeCloseTo(0.25);
});
