import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ASIDE, fail, ROOT, run } from "./run.js";

/**
 * @param {string} path of a lock file, from the project's folder
 * @returns {Record<string, { version?: string, optional?: boolean }>} its packages, by folder
 */
function packagesOf(path) {
  const file = join(ROOT, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/**
 * Installs the npm packages, unless those of the lock file are already there.
 * @returns {void}
 */
export function installDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    fail(`Building the page takes Node 20.19, or 22.12 or later. This is ${process.version}.`);
  }
  const installed = packagesOf("node_modules/.package-lock.json");
  const complete = Object.entries(packagesOf("package-lock.json")).every(
    ([folder, { version, optional }]) =>
      folder === "" || optional || installed[folder]?.version === version,
  );
  if (complete) return;
  console.error("Installing npm packages...");
  // An npm that runs this script hands its own flags down, and some would spoil the install.
  const undo = "--include=dev --global=false --dry-run=false --json=false";
  run(`npm ci ${undo} --ignore-scripts --prefer-offline --no-audit --no-fund`, ASIDE);
}
