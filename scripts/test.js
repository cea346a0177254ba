// Installs what the checks need and runs them all, or only those named as arguments.

import { availableParallelism } from "node:os";
import { installDependencies } from "./dependencies.js";
import { attempt, fail, run } from "./run.js";
import { installChromium, installEngines, installRustParts, missingEngines } from "./tools.js";

const CLIPPY = "cargo clippy --quiet";
const WASM = "--target wasm32-unknown-unknown --no-default-features --features wasm";
// Both runners would leave a core idle, which on two cores doubles their time.
const WORKERS = Number(process.env.WORKERS) || Math.min(availableParallelism(), 4);
const FUZZ = "--manifest-path fuzz/Cargo.toml";

/** Once, for all the checks that open it. Playwright builds it too, unless told that it is done. */
function buildSite() {
  run("npm run --silent build");
  process.env.SITE_IS_BUILT = "1";
}

/** @type {Record<string, { needs?: (() => void)[], commands: string[] }>} */
const CHECKS = {
  lint: { commands: ["npm run --silent lint"] },
  types: { commands: ["npm run --silent types"] },
  clippy: {
    needs: [installRustParts],
    commands: [
      "cargo fmt --all --check",
      `cargo fmt ${FUZZ} --check`,
      `${CLIPPY} --locked --workspace --all-targets --all-features -- -D warnings`,
      `${CLIPPY} --locked --lib ${WASM} -- -D warnings`,
      `${CLIPPY} --locked --lib --no-default-features -- -D warnings`,
      `${CLIPPY} ${FUZZ} --target-dir target -- -D warnings`,
      "cargo doc --quiet --locked --no-deps --lib --no-default-features",
    ],
  },
  rust: {
    needs: [installRustParts],
    commands: [
      "cargo test --locked --quiet --no-fail-fast",
      // Optimising what the build tool depends on would take a third of the whole build.
      "cargo test --locked --quiet --package xtask --profile xtask",
    ],
  },
  node: { commands: [`vitest run --project node --maxWorkers=${WORKERS}`] },
  page: { needs: [installChromium, buildSite], commands: [`playwright test --workers=${WORKERS}`] },
  engines: { needs: [installEngines, buildSite], commands: ["vitest run --project engines"] },
  install: {
    needs: [installRustParts, installChromium],
    commands: [`vitest run --project install --maxWorkers=${WORKERS}`],
  },
};

// Clippy links nothing, so the fuzzer's C++ library need not be compiled.
process.env.CUSTOM_LIBFUZZER_PATH = "unused/libfuzzer.a";
process.env.RUSTDOCFLAGS = "-D warnings";

const QUICK = ["lint", "types", "node"];
const asked = process.argv.slice(2).flatMap((name) => (name === "quick" ? QUICK : [name]));
const names = asked.length > 0 ? asked : Object.keys(CHECKS);
const checks = names.map((name) => ({
  name,
  ...(CHECKS[name] ?? fail(`There is no check "${name}", only ${Object.keys(CHECKS).join(", ")}.`)),
}));

installDependencies();
for (const install of new Set(checks.flatMap((check) => check.needs ?? []))) install();

const results = checks.map(({ name, commands }) => {
  const start = performance.now();
  const failed = commands.filter((command) => {
    console.log(`\n> ${command}`);
    return !attempt(command);
  });
  return { name, failed, seconds: Math.round((performance.now() - start) / 1000) };
});

console.log();
for (const { name, failed, seconds } of results) {
  const outcome = failed.length === 0 ? "passed" : `FAILED: ${failed.join("; ")}`;
  console.log(`${name.padEnd(8)} ${String(seconds).padStart(4)} s  ${outcome}`);
}
if (names.includes("engines")) {
  for (const engine of missingEngines()) console.log(`SKIPPED: ${engine}, which is not installed.`);
}
process.exitCode = results.some(({ failed }) => failed.length > 0) ? 1 : 0;
