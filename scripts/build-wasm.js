// Builds pkg/: the wasm module and its glue from src/, and the wrapper from js/.
// With --quick it skips the slow optimisers. That is for trying a change, and not to be committed.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { installDependencies } from "./dependencies.js";
import { ROOT, run } from "./run.js";
import { HASH_FILE, sourceHash } from "./source-hash.js";
import { installRustParts } from "./tools.js";

const STAGE = "target/bindgen";
const MODULE = `${STAGE}/mayan_bg.wasm`;
const TESTER_MODULE = `${STAGE}/tester_bg.wasm`;
const GLUE = "pkg/wasm/mayan.js";
const TYPES = "pkg/wasm/mayan.d.ts";
// Fetched only here: as a dependency it would double what `npm start` installs.
const WASM_OPT = "npx --yes --prefer-offline --package=binaryen@132.0.0 wasm-opt";
const PASSES = [
  // The stack comes first in memory, and never gets that far down.
  "--low-memory-unused",
  "-Oz",
  // What counts is the size after gzip, which likes long runs of zeros and like beside like.
  "--skip-pass=memory-packing --reorder-functions-by-name",
  // Engines compile a function when it is first called, so small ones start sooner.
  "--one-caller-inline-max-function-size=30",
  "--strip-debug --strip-producers",
];

/**
 * Writes a file of constants beside the module, and its types.
 * @param {string} name
 * @param {Record<string, unknown>} constants
 * @returns {void}
 */
function writeConstants(name, constants) {
  let [code, types] = ["", ""];
  for (const [key, value] of Object.entries(constants)) {
    const json = JSON.stringify(value);
    code += `export const ${key} = ${json};\n`;
    types += `export const ${key}: ${typeof value === "string" ? "string" : `Readonly<${json}>`};\n`;
  }
  writeFileSync(`pkg/wasm/${name}.js`, code);
  writeFileSync(`pkg/wasm/${name}.d.ts`, types);
}

/**
 * The module's limits, for code that needs them before it has loaded.
 * @returns {Promise<unknown>}
 */
async function limits() {
  const glue = await import(pathToFileURL(GLUE).href);
  glue.initSync({ module: readFileSync(MODULE) });
  return glue.limits();
}

/**
 * Leaves alone a script that names an address, since bundlers look for those exact expressions.
 * @param {string} path
 * @returns {void}
 */
function minify(path) {
  const code = readFileSync(path, "utf8");
  if (code.includes("import.meta.url")) return;
  writeFileSync(path, minifySync(path, code, { module: true }).code);
}

/**
 * A script and all that it imports, as one text.
 * @param {string} input
 * @returns {Promise<string>}
 */
async function bundled(input) {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, modulePreload: false, rolldownOptions: { input, external: /^node:/ } },
  });
  if (!("output" in result)) throw new Error(`${input} did not give one bundle`);
  return result.output[0].code;
}

const quick = process.argv.includes("--quick");
process.chdir(ROOT);
installDependencies();
installRustParts();
// Only now is it sure to be installed.
const { build, minifySync } = await import("vite");
run(
  `cargo run --quiet --package xtask --profile xtask -- ${quick ? "wasm-quick" : "wasm"} ${STAGE}`,
);
for (const module of quick ? [] : [MODULE, TESTER_MODULE]) {
  run(`${WASM_OPT} ${PASSES.join(" ")} ${module} -o ${module}`);
}

// The old package stays in place until the Rust has compiled.
rmSync("pkg", { recursive: true, force: true });
cpSync(STAGE, "pkg/wasm", { recursive: true, filter: (path) => !path.endsWith(".wasm.d.ts") });
// The wrapper never uses this method, and its type would make users add a TypeScript library.
writeFileSync(TYPES, readFileSync(TYPES, "utf8").replace(/^.*\[Symbol\.dispose\].*\n/gm, ""));
minify(GLUE);
writeConstants("limits", { MOST: await limits() });
// The workers' scripts can only be filled in once tsc has written them, and tsc needs their types.
const gzipped = gzipSync(readFileSync(MODULE), { level: 9 });
const inlined = { GZIPPED_MODULE: gzipped.toString("base64"), WORKER: "", NODE_WORKER: "" };
writeConstants("inlined", inlined);
// Without a bundler the scripts are fetched as they are, so they are made small here.
run("tsc -p js --emitDeclarationOnly");
run("tsc -p js --declaration false --removeComments");
for (const name of readdirSync("pkg")) if (name.endsWith(".js")) minify(`pkg/${name}`);
inlined.WORKER = await bundled("pkg/worker.js");
inlined.NODE_WORKER = await bundled("pkg/node-worker.js");
writeConstants("inlined", inlined);
run("node scripts/build-element.js");
writeFileSync(HASH_FILE, `${quick ? "quick" : sourceHash(ROOT)}\n`);

console.log(`Built pkg/. The module is ${(gzipped.length / 1000).toFixed(1)} KB gzipped.`);
