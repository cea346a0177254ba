import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * All output to standard error, since programs read the standard output of `npm pack`.
 * @type {import("node:child_process").StdioOptions}
 */
export const ASIDE = ["ignore", 2, 2];

/**
 * Runs a command line in the project's folder. It goes through the shell, since on Windows npm
 * and the tools it installs are batch files.
 * @param {string} command
 * @param {import("node:child_process").StdioOptions} [stdio]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, stdio = "inherit") {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio }).status === 0;
}

/**
 * Runs a command line, and ends this process if it fails.
 * @param {string} command
 * @param {import("node:child_process").StdioOptions} [stdio]
 * @returns {void}
 */
export function run(command, stdio) {
  if (!attempt(command, stdio)) fail(`Failed: ${command}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
