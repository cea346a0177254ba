// Builds pkg/: the wasm module and its glue from src/, and the wrapper from js/.
// With --quick it skips the slow optimisers. That is for trying a change, and not to be committed.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { installDependencies } from "./dependencies.js";
import { ROOT, run } from "./run.js";
import { HASH_FILE, sourceHash } from "./source-hash.js";
import { installRustParts } from "./tools.js";

const STAGE = "target/bindgen";
const MODULE = `${STAGE}/mayan_bg.wasm`;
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
 * Writes the module's limits as constants, which can be read before it has loaded.
 * @returns {Promise<void>}
 */
async function writeLimits() {
  const glue = await import(pathToFileURL("pkg/wasm/mayan.js").href);
  glue.initSync({ module: readFileSync(MODULE) });
  const most = JSON.stringify(glue.limits());
  writeFileSync("pkg/wasm/limits.js", `export const MOST = ${most};\n`);
  writeFileSync("pkg/wasm/limits.d.ts", `export const MOST: Readonly<${most}>;\n`);
}

const quick = process.argv.includes("--quick");
process.chdir(ROOT);
installDependencies();
installRustParts();
run(
  `cargo run --quiet --package xtask --profile xtask -- ${quick ? "wasm-quick" : "wasm"} ${STAGE}`,
);
if (!quick) run(`${WASM_OPT} ${PASSES.join(" ")} ${MODULE} -o ${MODULE}`);

// The old package stays in place until the Rust has compiled.
rmSync("pkg", { recursive: true, force: true });
cpSync(STAGE, "pkg/wasm", { recursive: true, filter: (path) => !path.endsWith(".wasm.d.ts") });
// The wrapper never uses this method, and its type would make users add a TypeScript library.
writeFileSync(TYPES, readFileSync(TYPES, "utf8").replace(/^.*\[Symbol\.dispose\].*\n/gm, ""));
await writeLimits();
run("tsc -p js");
writeFileSync(HASH_FILE, `${quick ? "quick" : sourceHash(ROOT)}\n`);

const size = gzipSync(readFileSync(MODULE), { level: 9 }).length;
console.log(`Built pkg/. The module is ${(size / 1000).toFixed(1)} KB gzipped.`);
