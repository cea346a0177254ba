// Reads what the page exports, with decoders that share no code with its encoders.
import { readFile } from "node:fs/promises";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { boardLayout } from "../../www/src/draw/layout";
import { COLOURS, tileColour } from "../../www/src/draw/tile";

/** Presses a button, and gives the file that it saves. */
export async function saved(page, name) {
  const downloading = page.waitForEvent("download", { timeout: 80_000 });
  await page.getByRole("button", { name }).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const decodePng = (bytes) => PNG.sync.read(bytes);

/** Every frame as a viewer shows it, with its delay in milliseconds. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const screen = new Uint8Array(width * height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, screen);
    return { width, height, data: screen.slice(), delay: 10 * reader.frameInfo(index).delay };
  });
  return { frames, loops: reader.loopCount() };
}

/** Has the browser draw an SVG file on a page of its own. */
export async function decodeSvg(page, bytes) {
  const viewer = await page.context().newPage();
  await viewer.route("**/picture.svg", (route) =>
    route.fulfill({ body: bytes, contentType: "image/svg+xml" }),
  );
  await viewer.setViewportSize({ width: 1600, height: 1200 });
  await viewer.goto("picture.svg");
  const words = await viewer.locator("text").allTextContents();
  const clip = await viewer.evaluate(() => {
    const { width, height } = document.querySelector("svg");
    return { x: 0, y: 0, width: width.baseVal.value, height: height.baseVal.value };
  });
  const picture = decodePng(await viewer.screenshot({ clip }));
  await viewer.close();
  return { ...picture, words };
}

export function hexAt({ width, data }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return `#${Buffer.from(data.subarray(at, at + 3)).toString("hex")}`;
}

const channels = (hex) => [...Buffer.from(hex.slice(1), "hex")];
const alike = (a, b) => channels(a).every((value, i) => Math.abs(value - channels(b)[i]) < 16);
const MARGIN = 24;

/** The blocks in a picture, as `boardText` gives them. A picture of all steps has several panels. */
export function blocksIn(picture, size, { panel = 0, panels = 1, coordinates = false } = {}) {
  const layout = boardLayout(size, coordinates);
  const scale = picture.width / (panels * (layout.width + MARGIN) + MARGIN);
  const colourAt = (x, y) => {
    // The bottom left of a tile's face is free of its glyph, its number and any arrow.
    const centre = layout.centre({ x, y });
    const left = MARGIN + panel * (layout.width + MARGIN);
    const hex = hexAt(picture, (left + centre.x - 27) * scale, (MARGIN + centre.y + 27) * scale);
    const colours = Array.from({ length: COLOURS }, (_, i) => tileColour(i + 1));
    return ".123456789X"[1 + colours.findIndex((colour) => alike(colour, hex))];
  };
  return Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.width }, (_, x) => colourAt(x, size.rows - 1 - row)).join(""),
  ).filter((row) => /[^.]/.test(row));
}
