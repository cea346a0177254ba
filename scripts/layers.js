// Refuses an import in www/src that goes against the order of its layers, or closes a cycle.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "vite";
import { ROOT } from "./run.js";

/** A folder imports only from earlier rows. Those of one row do not know each other. */
const LAYERS = [
  ["model"],
  ["platform"],
  ["draw"],
  ["board"],
  ["element"],
  ["state"],
  ["ui"],
  ["solve", "play", "contest"],
  ["dialogs"],
  ["app", "embed", "examples"],
  ["main.ts"],
];
/** What the package's element is made of. It runs in other people's pages. */
const PORTABLE = ["model", "draw", "board", "element"];
/** The one module that may load a later layer, on demand. */
const REGISTRY = "ui/dialog-registry.ts";

/** @typedef {{ target: string, lazy: boolean }} Import */

/** @param {string} file @returns {string} */
const folderOf = (file) => file.split("/")[0] ?? "";

/** @param {string} file @returns {number} */
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

/**
 * What a file imports: a package's name, or another file of `sources`.
 * @param {string} file
 * @param {Map<string, string>} sources
 * @returns {Import[]}
 */
function importsOf(file, sources) {
  const text = sources.get(file) ?? "";
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const requests = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  const named = [
    ...requests.map(({ moduleRequest }) => ({ name: moduleRequest?.value, lazy: false })),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      name: text.slice(start + 1, end - 1),
      lazy: true,
    })),
  ];
  return named.flatMap(({ name, lazy }) => {
    if (!name?.startsWith(".")) return name ? [{ target: name, lazy }] : [];
    const path = posix.join(posix.dirname(file), name).replace(/(\.js)?(\?.*)?$/, "");
    const endings = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"];
    const target = endings.map((end) => path + end).find((each) => sources.has(each));
    return target ? [{ target, lazy }] : [];
  });
}

/**
 * @param {string} file
 * @param {Import} imported
 * @param {boolean} isOurs
 * @returns {string | undefined} why the import is not allowed
 */
function refusal(file, { target, lazy }, isOurs) {
  const foreign = isOurs
    ? !PORTABLE.includes(folderOf(target))
    : /^(preact|@preact\/signals)($|\/)/.test(target);
  if (PORTABLE.includes(folderOf(file)) && foreign) return "which the element must do without";
  if (!isOurs || folderOf(target) === folderOf(file) || (lazy && file === REGISTRY)) return;
  return rowOf(target) < rowOf(file) ? undefined : "which is not of an earlier layer";
}

/**
 * @param {Map<string, string[]>} graph each file, with those that it imports
 * @returns {string[]}
 */
function cyclesOf(graph) {
  const done = new Set();
  /** @param {string} file @param {string[]} path @returns {string[]} */
  function visit(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" -> ")];
    if (done.has(file)) return [];
    done.add(file);
    return (graph.get(file) ?? []).flatMap((next) => visit(next, [...path, file]));
  }
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

/**
 * @param {Map<string, string>} sources the text of each file, by its path under www/src
 * @returns {string[]} the faults
 */
export function checkLayers(sources) {
  const faults = [];
  const graph = new Map();
  for (const file of sources.keys()) {
    const imports = importsOf(file, sources);
    if (rowOf(file) < 0) faults.push(`${file} is in no layer`);
    for (const imported of imports) {
      const why = refusal(file, imported, sources.has(imported.target));
      if (why) faults.push(`${file} imports ${imported.target}, ${why}`);
    }
    graph.set(
      file,
      imports.flatMap(({ target, lazy }) => (lazy ? [] : [target])),
    );
  }
  return [...faults, ...cyclesOf(graph).map((cycle) => `A cycle: ${cycle}`)];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = join(ROOT, "www/src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
    .map((file) => file.replaceAll("\\", "/"));
  const faults = checkLayers(
    new Map(files.map((file) => [file, readFileSync(join(folder, file), "utf8")])),
  );
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
