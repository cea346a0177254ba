// Installs the tools that the tests need besides npm packages.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { findFirefox, findHeadlessShell, findWebKitDriver, findWholeChromium } from "./browsers.js";
import { attempt, fail, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";

/**
 * Adds the wasm target, rustfmt and clippy to the Rust toolchain, where they are missing.
 * @returns {void}
 */
export function installRustParts() {
  if (!attempt("cargo --version", "ignore")) fail("This needs Rust: see https://rustup.rs");
  const library = spawnSync("rustc", ["--print=target-libdir", `--target=${TARGET}`]).stdout;
  if (!existsSync(String(library).trim())) run(`rustup target add ${TARGET}`);
  if (!attempt("cargo fmt --version", "ignore")) run("rustup component add rustfmt");
  if (!attempt("cargo clippy --version", "ignore")) run("rustup component add clippy");
}

/**
 * Installs Debian's packages, if this is root on Debian, as in a container. Ubuntu is left out:
 * it has only stand-ins for snaps under the browsers' names.
 * @param {string} packages
 * @returns {void}
 */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !attempt("grep -qx ID=debian /etc/os-release", "ignore")) return;
  console.log(`This is root on Debian: installing ${packages} with apt-get.`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  attempt("apt-get update -qq");
  run(`apt-get install -qq -y --no-install-recommends ${packages} fonts-dejavu-core`);
}

/**
 * Gets a Chromium, unless there is one: Debian's, or else Playwright's own download, which needs
 * no privileges.
 * @returns {void}
 */
export function installChromium() {
  const { chromium } = createRequire(import.meta.url)("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  if (!findWholeChromium() || !findHeadlessShell()) {
    installFromDebian("chromium chromium-headless-shell");
  }
  if (!findWholeChromium() && !attempt("playwright install chromium")) {
    fail("The tests need Chromium or Chrome. Install one, and put it on PATH or in CHROMIUM.");
  }
}

/** @returns {string[]} the other engines that are not here */
export function missingEngines() {
  return [...(findFirefox() ? [] : ["Firefox"]), ...(findWebKitDriver() ? [] : ["WebKit"])];
}

/** @returns {void} */
export function installEngines() {
  if (missingEngines().length === 0) return;
  installFromDebian("firefox-esr webkit2gtk-driver xvfb xauth dbus-x11");
}
