import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Where `pkg/` records the hash of what it was built from. */
export const HASH_FILE = "pkg/sources.sha256";

const SOURCES = [
  "Cargo.lock",
  "Cargo.toml",
  "build.rs",
  "js",
  "scripts/build-element.js",
  "scripts/build-wasm.js",
  "src",
  "tsconfig.base.json",
  "www/src/board",
  "www/src/draw",
  "www/src/element",
  "www/src/model/error-text.ts",
  "www/src/model/timeline.ts",
  "xtask/src",
];

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(root, path) {
  // The command is no part of the package.
  if (path === "src/bin" || !existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesUnder(root, `${path}/${name}`));
}

/**
 * A hash of everything that `pkg/` is built from. The module's own bytes would not do, since they
 * differ between compilers.
 * @param {string} root the project's folder
 * @returns {string}
 */
export function sourceHash(root) {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap((source) => filesUnder(root, source))) {
    const text = readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
    hash.update(`${path}\0${text}\0`);
  }
  return hash.digest("hex");
}
