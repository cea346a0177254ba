// Draws the pictures of docs/rules.md with the page's renderer.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import init from "mayan-puzzle";
import { createServer } from "vite";

/** @import { Move } from "mayan-puzzle" */

const DOCS = new URL("../docs/", import.meta.url);
/** The pixels to a unit of the drawing. */
const SCALE = 0.27;
/** The room for an arrow between two boards. */
const GAP = 110;

/** @type {Record<string, [columns: number[][], move: Move]>} */
const RULES = {
  swap: [[[1], [2, 3], [1, 4], [2], []], { x: 1, y: 1, dir: "right" }],
  slide: [[[1], [2, 3, 4], [], [2], []], { x: 1, y: 1, dir: "right" }],
  cross: [[[1, 2], [2, 1, 1], [1], [1], []], { x: 0, y: 0, dir: "right" }],
  cascade: [[[], [2], [1, 1], [2, 1], [2]], { x: 1, y: 0, dir: "right" }],
};

await init();
const vite = await createServer({
  configFile: false,
  root: fileURLToPath(new URL("../www/src", import.meta.url)),
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  // The page's modules have to share the package that is set up here.
  plugins: [
    {
      name: "package",
      enforce: "pre",
      resolveId: (id) => (id === "mayan-puzzle" ? { id, external: true } : undefined),
    },
  ],
  ssr: { external: ["mayan-puzzle"] },
});
const modules = ["draw/board", "draw/layout", "draw/theme", "model/timeline", "draw/svg"];
const loaded = await Promise.all(modules.map((name) => vite.ssrLoadModule(`/${name}.ts`)));
const { drawBoard, boardLayout, themes, timelineOf, svgOf } = Object.assign({}, ...loaded);
await vite.close();

/**
 * The board before a move and at each stage of what follows.
 * @param {string} name
 * @param {number[][]} columns
 * @param {Move[]} moves
 */
function draw(name, columns, moves) {
  const rows = Math.max(2, ...columns.map((column) => column.length));
  const timeline = timelineOf({ columns, rows }, moves);
  /** @type {{ end: number, event: { type: string, blocks: object[] } }[]} */
  const phases = timeline.phases;
  const times = [0, ...phases.map(({ end }) => end)];
  const { width, height } = boardLayout(timeline.size, true);
  const look = { theme: themes.light, coordinates: true, numbers: true };
  const figure = {
    width: times.length * (width + GAP) - GAP,
    height,
    title: name,
    /** @param {{ group: Function, path: Function }} surface */
    draw(surface) {
      times.forEach((time, stage) => {
        const next = phases[stage]?.event;
        const clearing = next?.type === "clear" ? next.blocks : [];
        const marks = clearing.map((block) => ({ ...block, kind: "hint" }));
        surface.group({ x: stage * (width + GAP) }, () => {
          drawBoard(surface, timeline, time, { ...look, marks, arrow: stage ? undefined : "next" });
          const arrow = `M${width + 25} ${height / 2}h60m-22-22l22 22-22 22`;
          if (next) surface.path(arrow, { stroke: "#8f8268", width: 9 });
        });
      });
    },
  };
  const size = `width="${Math.round(figure.width * SCALE)}" height="${Math.round(height * SCALE)}"`;
  const svg = svgOf(figure).replace(/width="\d+" height="\d+"/, size);
  writeFileSync(new URL(`pictures/${name}.svg`, DOCS), svg);
}

mkdirSync(new URL("pictures", DOCS), { recursive: true });
for (const [name, [columns, move]] of Object.entries(RULES)) draw(name, columns, [move]);
