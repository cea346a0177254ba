import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run } from "./run.js";

/** A copy of the lock file that `node_modules` was installed from. */
const INSTALLED = join(ROOT, "node_modules/.installed-lock.json");

/**
 * Installs the npm packages, unless those of the lock file are already there.
 * @returns {void}
 */
export function installDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    fail(`Building the page takes Node 20.19, or 22.12 or later. This is ${process.version}.`);
  }
  const lock = readFileSync(join(ROOT, "package-lock.json"), "utf8");
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === lock) return;
  console.log("Installing npm packages...");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
  writeFileSync(INSTALLED, lock);
}
