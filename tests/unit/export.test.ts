import init, { solve } from "mayan-puzzle";
import { expect, test } from "vitest";
import { boardFigure, stepsFigure } from "../../www/src/dialogs/share/export/figures";
import { framesOf } from "../../www/src/dialogs/share/export/frames";
import { gifWriter } from "../../www/src/dialogs/share/export/gif-encoder";
import { toQr } from "../../www/src/dialogs/share/export/qr";
import { stemOf } from "../../www/src/dialogs/share/save";
import { tag } from "../../www/src/draw/markup";
import { svgOf } from "../../www/src/draw/svg";
import { themes } from "../../www/src/draw/theme";
import { timelineOf } from "../../www/src/model/timeline";
import { isLocal } from "../../www/src/platform/address";
import { decodeGif } from "../page/exports";

await init();

const style = { theme: themes.light };
const swaps = (count) =>
  timelineOf({ columns: [[1], [2], [], [], []] }, Array(count).fill({ x: 0, y: 0, dir: "right" }));
const words = (figure) =>
  [...svgOf(figure).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

test.each([1, 5, 999])(
  "an animation of %i moves rests on each, in a bounded number of frames",
  (count) => {
    const timeline = swaps(count);
    const frames = framesOf(timeline);
    const times = frames.map(({ time }) => time);
    expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
    expect(frames.filter(({ delay }) => delay >= 700).map(({ time }) => time)).toEqual(
      timeline.stops,
    );
    expect(frames.every(({ delay }) => delay % 10 === 0)).toBe(true);
    expect(frames.length).toBeLessThanOrEqual(2000);
  },
);

test("a GIF of very few colours still shows each frame over the one before", () => {
  const [red, blue] = [
    [200, 0, 0, 255],
    [0, 0, 200, 255],
  ];
  const frames = [
    [red, red],
    [red, blue],
    [blue, blue],
    [blue, red],
  ].map((frame) => frame.flat());
  const gif = gifWriter(2, 1);
  gif.sample(new Uint8Array(frames[1]).buffer);
  for (const frame of frames) gif.frame(new Uint8Array(frame).buffer, 40);
  expect(decodeGif(gif.finish()).frames.map(({ data }) => [...data])).toEqual(frames);
});

test("captions tell of a swap of equal colours, and give coordinates on request", () => {
  const puzzle = { columns: [[1], [1], [], [1], []], limit: 2 };
  const timeline = timelineOf(puzzle, solve(puzzle).moves);
  expect(words(stepsFigure(timeline, style))).toEqual([
    "Move 1 of 2 · same colour",
    "Move 2 of 2",
    "Cleared",
  ]);
  expect(words(stepsFigure(timeline, { ...style, coordinates: true }))).toContain(
    "Move 2 of 2 · (3, 0) left",
  );
  expect(words(stepsFigure(swaps(1), style)).at(-1)).toBe("End");
});

test("a picture of many steps is a block, not a strip", () => {
  const { width, height } = stepsFigure(swaps(40), style);
  expect(width / height).toBeGreaterThan(1);
  expect(width / height).toBeLessThan(2);
});

test("a title stays text in markup, and is safe as a file's name", () => {
  const title = '"><b>R&D</b>';
  expect(tag("iframe", { title })).toBe('iframe title="&#34;&#62;&#60;b&#62;R&#38;D&#60;/b&#62;"');
  expect(svgOf({ ...boardFigure(swaps(0), 0, style), title })).not.toContain("<b>");
  expect(["../a/b: c?", "第 1 关", "...", undefined].map((name) => stemOf(name))).toEqual([
    "a-b-c",
    "第-1-关",
    "mayan",
    "mayan",
  ]);
});

test("a text too long for a QR code gives none", () => {
  expect(toQr("x".repeat(2000))).toBeDefined();
  expect(toQr("x".repeat(3000))).toBeUndefined();
});

test("only this computer's own names are local", () => {
  const hosts = [
    "localhost:4100",
    "app.localhost",
    "127.0.0.1",
    "[::1]:80",
    "localhost.example.org",
    "192.168.1.2",
  ];
  expect(hosts.filter((host) => isLocal(`http://${host}/`))).toEqual(hosts.slice(0, 4));
});

test("a tile's image is written once, and shown on each block of its colour", () => {
  const tiles = ["data:image/png;base64,AAAA"];
  const svg = svgOf(boardFigure(timelineOf({ columns: [[1], [2], [1]] }), 0, { ...style, tiles }));
  expect(svg.split(tiles[0])).toHaveLength(2);
  expect(svg.match(/<use href="#tile-0"/g)).toHaveLength(2);
});
