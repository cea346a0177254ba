import { SAMPLE_TEXT } from "./boards";
import { decodePng } from "./exports";
import {
  board,
  button,
  expect,
  expectAccessible,
  expectBoard,
  open,
  PHONE,
  panel,
  paste,
  test,
} from "./helpers";

test.use({ reducedMotion: "reduce", ...PHONE });

const FILE = `{"Puzzle Sets": [{"Set Name": "puzzle_set_name_classic", "Puzzle Sets": [
  {"Set Name": "puzzle_set_name_classic_set_1", "Puzzles": [
    {"Puzzle Type": "moves", "Moves": 1, "Stack": "110100"},
    {"Puzzle Type": "chain", "Moves": 0, "Stack": "110100"},
    {"Puzzle Type": "moves", "Moves": 1, "Stack": "220002"},
    {"Puzzle Type": "moves", "Moves": 1, "Stack": "119100"},
  ]},
  {"Set Name": "<b>Mine</b>", "Puzzles": [{"Moves": 0, "Stack": "303300"}]},
]}]}`;

const bar = (page) => page.getByRole("group", { name: "Puzzle set" });

test("a file lists its puzzles, and why some are dead or outside the rules", async ({ page }) => {
  await open(page);
  await paste(page, FILE);
  const dialog = page.getByRole("dialog", { name: "3 puzzles" });
  await expect(dialog).toContainText(/Classic \/ Set 1 #2.*chain/);
  await expect(dialog).toContainText(/Classic \/ Set 1 #4.*grey block/);
  await expect(dialog).toContainText("Classic / <b>Mine</b>");
  await expect(dialog).toContainText(/#3 · 1 moveNo solution. It needs at least \d moves/);
  await expect(dialog).toContainText("Timing tricks");
  await expectAccessible(page);
  await button(dialog, "Add all to my boards").click();
  await expect(dialog).toContainText("3 boards added");
});

test("Previous and Next stay in place, and the set outlives a reload", async ({ page }) => {
  await open(page);
  await paste(page, FILE);
  await button(page, "Open Classic / Set 1 #1, 1 move").click();
  await expectBoard(page, ["11.1.."]);
  // The bar has the name, so the caption does not repeat it.
  await expect(page.locator(".caption")).toHaveText("6 × 12, 3 blocks");
  const next = button(page, "Next puzzle");
  const box = await next.boundingBox();
  await expect(button(page, "Previous puzzle")).toBeDisabled();
  await next.click();
  await expectBoard(page, ["22...2"]);
  await button(page, "Solve").click();
  await expect(panel(page)).toContainText(/No solution.*Timing tricks/s);
  await page.reload();
  await expect(bar(page)).toContainText(/Classic \/ Set 1 #3.*1 move · 2 of 3/);
  await next.click();
  await expect(bar(page)).toContainText(/Mine<\/b> #1.*no limit · 3 of 3/);
  await expect(next).toBeDisabled();
  expect(await next.boundingBox()).toEqual(box);
  await expectAccessible(page);

  await paste(page, SAMPLE_TEXT);
  await expect(bar(page)).toHaveCount(0);
  await button(page, "Open").click();
  await button(page, "Back to the 3 puzzles").click();
  await expect(button(page, /^Open .*Mine/)).toBeFocused();
});

test("the list of a long file opens at the puzzle that is open", async ({ page }) => {
  await open(page);
  await paste(page, JSON.stringify({ Long: Array.from({ length: 500 }, () => ["110100", 1]) }));
  await page.getByText("#433–480").click();
  await button(page, "Open Long #470, 1 move").click();
  await button(page, "Next puzzle").click();
  await button(page, /^List of puzzles/).click();
  const current = button(page, "Open Long #471, 1 move");
  await expect(current).toHaveAttribute("aria-current", "true");
  await expect(current).toBeInViewport();
});

test("Panel Attack's 1 is red, as in the game, and stays so after a reload", async ({ page }) => {
  const redness = async () => {
    const { data } = decodePng(await board(page).screenshot());
    let red = 0;
    for (let at = 0; at < data.length; at += 4) red += Number(data[at] > 2.5 * data[at + 1] + 40);
    return red;
  };
  await open(page);
  await paste(page, '"Stack": "110100",');
  await expectBoard(page, ["11.1.."]);
  await expect.poll(redness).toBeGreaterThan(300);
  await page.reload();
  await expect.poll(redness).toBeGreaterThan(300);
  await paste(page, "aa.a..");
  await expect.poll(redness).toBe(0);
});
