import { SAMPLE_TEXT } from "./boards";
import {
  boardText,
  button,
  expect,
  expectBoard,
  open,
  paste,
  SAMPLE_ROWS,
  setEditing,
  test,
} from "./helpers";

const SEED = Number(process.env.SEED ?? 2011);
const ACTIONS = Number(process.env.ACTIONS ?? 2000);

/** Runs in the page, since a round trip for each of thousands of actions would take minutes. */
async function monkey({ seed, actions, texts }): Promise<string[]> {
  let state = seed;
  const below = (count: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (list) => list[below(list.length)];
  const keys = [..."0123456789 zyh?", "Enter", "Escape", "Delete", "Home", "End"];
  keys.push(...["Left", "Right", "Up", "Down"].flatMap((way) => [`Arrow${way}`, `Arrow${way}`]));
  const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = (selector) =>
    [...scope().querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const point = (target, type, at = target) => {
    const { x, y } = at.getBoundingClientRect();
    const place = { clientX: x + 9, clientY: y + 9, isPrimary: true, pointerType: "mouse" };
    target.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true }));
  };
  // Saving files and leaving the page are the browser's business, and would end the run.
  HTMLAnchorElement.prototype.click = () => {};

  const click = () => {
    const target = pick(all("button, summary, [type=radio], [type=checkbox]"));
    target?.focus();
    target?.click();
  };
  const tap = () => pick(all("[role=gridcell]"))?.click();
  const key = () => {
    if (below(3) === 0) pick(all("[role=gridcell]"))?.focus();
    const pressed = pick(keys);
    const event = {
      key: pressed,
      ctrlKey: /^[zy]$/.test(pressed),
      bubbles: true,
      cancelable: true,
    };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", event));
  };
  const drag = () => {
    const cells = all("[role=gridcell]");
    const from = pick(cells);
    if (!from) return;
    point(from, "pointerdown");
    point(from, "pointermove", pick(cells));
    // Undo in mid-drag can change the board under the pointer.
    if (below(4) === 0) key();
    point(from, pick(["pointerup", "pointerup", "pointercancel"]), pick(cells));
  };
  const type = () => {
    const field = pick(all("input[type=text], input[type=range], textarea"));
    if (!field || field.readOnly) return;
    field.value = pick([...texts, "", "0", "1", "2.5", "9", "12", "-1"]);
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const pasteText = () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pick(texts));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  const leave = () => scope().close?.();
  const switchPlace = () => {
    history.pushState(null, "", pick(["./", "./", "?play", "?contest", "?learn"]));
    dispatchEvent(new PopStateEvent("popstate"));
  };

  const choices = [click, click, click, click, click, tap, tap, key, key, drag, type, leave, leave];
  const seen = new Set<string>();
  for (let done = 0; done < actions; done++) {
    (below(25) === 0 ? pick([pasteText, switchPlace]) : pick(choices))();
    await (done % 8 === 0 ? new Promise((resume) => setTimeout(resume)) : undefined);
    seen.add(document.querySelector(".app").dataset.place);
  }
  return [...seen].sort();
}

test("thousands of random clicks and keys leave a working page", async ({ page }) => {
  test.setTimeout(600_000);
  page.on("filechooser", () => {});
  await open(page);
  const texts = [SAMPLE_TEXT, "aa.a.", "a.\n.b", "2 1 1", "ab.....\nbaab.ab", "{", "1p", "\u0000"];
  const places = await page.evaluate(monkey, { seed: SEED, actions: ACTIONS, texts });
  expect(places).toEqual(["contest", "play", "solve"]);

  await page.evaluate(() => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    history.pushState(null, "", "./");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await setEditing(page);
  await expect(page.locator(".palette")).toBeVisible();
  const last = await boardText(page);
  await open(page, undefined, "lang=en");
  await expectBoard(page, last);
  await paste(page, SAMPLE_TEXT);
  await expectBoard(page, SAMPLE_ROWS);
  await button(page, "Solve").click();
  await expect(page.locator("pre")).toHaveText("2 1 1\n3 1 1\n3 0 1\n");
});
