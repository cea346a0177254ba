// Reads a folder of pictures, or made-up ones, and prints how many boards came out right.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { SIZES, score, shape } from "./score";
import { screenshot } from "./screenshots";
import { tuned } from "./styles";
import { unseen } from "./unseen-styles";
import { VARIANTS } from "./variants";

const CHANGES = Object.keys(VARIANTS).filter((name) => name !== "original");

const USAGE = `usage: node benches/pictures/main.js [FOLDER] [--synthetic COUNT] [--seed FIRST]
       [--verbose] ${CHANGES.map((name) => `[--${name}]`).join(" ")}

FOLDER holds PNG and JPEG pictures, and a truth.jsonl with a line for each board:
{"file": "a.png", "game": "mayan", "columns": [[1, 2], ...], "frame": [left, top, right, bottom]}
Columns go from the left, each bottom-up. Boards with "real": false are counted apart.`;

function decode(path) {
  const bytes = readFileSync(path);
  return /\.png$/i.test(path) ? PNG.sync.read(bytes) : jpeg.decode(bytes, { useTArray: true });
}

function* inFolder(folder) {
  const lines = readFileSync(join(folder, "truth.jsonl"), "utf8").split("\n");
  const all = lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const truth = JSON.parse(line);
    if (truth.file && SIZES[truth.game] && truth.columns && truth.frame) return [truth];
    throw new Error(
      `truth.jsonl, line ${index + 1}: needs a file, a known game, columns and a frame`,
    );
  });
  for (const name of new Set(all.map(({ file }) => file))) {
    const truths = all.filter(({ file }) => file === name);
    const set = truths[0].real === false ? "composed" : "real";
    yield { set, name, picture: decode(join(folder, name)), truths };
  }
}

function* madeUp(count, first) {
  for (const [set, styles] of Object.entries({ tuned, unseen })) {
    for (let seed = first; seed < first + count; seed++) {
      const { picture, truth, style } = screenshot(seed, styles);
      yield { set: `synthetic, ${set}`, name: `seed ${seed} (${style})`, picture, truths: [truth] };
    }
  }
}

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    synthetic: { type: "string" },
    verbose: flag,
    seed: { type: "string", default: "1" },
    ...Object.fromEntries(CHANGES.map((name) => [name, flag])),
  },
});
const sources = [
  ...positionals.map(inFolder),
  ...(values.synthetic ? [madeUp(Number(values.synthetic), Number(values.seed))] : []),
];
if (sources.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const table = {};
for (const source of sources) {
  for (const { set, name, ...original } of source) {
    for (const variant of ["original", ...CHANGES.filter((name) => values[name])]) {
      const { picture, truths } = VARIANTS[variant](original.picture, original.truths);
      const before = process.cpuUsage();
      const results = await score(picture, truths);
      const ms = Math.round(process.cpuUsage(before).user / 1000);
      const key = `${set}, ${variant}`;
      table[key] ??= { boards: 0, right: 0, asked: 0, "wrong, unasked": 0, "most CPU ms": 0 };
      const row = table[key];
      row["most CPU ms"] = Math.max(row["most CPU ms"], ms);
      results.forEach(({ right, asked, misled, got, doubts }, index) => {
        row.boards++;
        row.right += right;
        row.asked += asked;
        row["wrong, unasked"] += misled;
        if (!misled && !(values.verbose && (asked || !right))) return;
        const reading = right ? "right" : `read ${got} for ${shape(truths[index].columns)}`;
        console.log(`${name}, ${variant}: ${reading}; doubts: ${doubts.join(", ") || "none"}`);
      });
    }
  }
}
console.table(table);
