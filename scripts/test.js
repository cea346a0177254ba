// Installs what the checks need and runs them all, or only those named as arguments.

import { installDependencies } from "./dependencies.js";
import { attempt, fail } from "./run.js";
import { installBrowser, installRustParts } from "./tools.js";

const CLIPPY = "cargo clippy --locked --quiet";
const WASM = "--target wasm32-unknown-unknown --no-default-features --features wasm";

/** @type {Record<string, { needs?: (() => void)[], commands: string[] }>} */
const CHECKS = {
  lint: { commands: ["npm run --silent lint"] },
  types: {
    commands: ["tsc -p js --noEmit", "tsc -p www", "tsc -p www/tsconfig.workers.json", "tsc"],
  },
  clippy: {
    needs: [installRustParts],
    commands: [
      "cargo fmt --all --check",
      `${CLIPPY} --workspace --all-targets --all-features -- -D warnings`,
      `${CLIPPY} --lib --no-default-features -- -D warnings`,
      `${CLIPPY} --lib ${WASM} -- -D warnings`,
    ],
  },
  rust: { needs: [installRustParts], commands: ["cargo test --locked --quiet"] },
  node: { commands: ["vitest run --project node"] },
  page: { needs: [installBrowser], commands: ["playwright test"] },
  install: {
    needs: [installRustParts, installBrowser],
    commands: ["vitest run --project install"],
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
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
process.exitCode = results.some(({ failed }) => failed.length > 0) ? 1 : 0;
