// Installs the tools that the tests need besides npm packages.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { findChromium } from "./chromium.js";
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
 * Gets a Chromium, unless there is one: Debian's package if this is root, as in a container, and
 * otherwise Playwright's own download, which needs no privileges.
 * @returns {void}
 */
export function installBrowser() {
  const { chromium } = createRequire(import.meta.url)("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;

  if (process.getuid?.() === 0 && attempt("apt-get --version", "ignore")) {
    console.log("There is no Chromium, and this is root: installing it with apt-get.");
    process.env.DEBIAN_FRONTEND = "noninteractive";
    attempt("apt-get update -qq");
    // Ubuntu has no package of this name, only a stand-in for a snap.
    if (attempt("apt-cache show chromium | grep -q .", "ignore")) {
      attempt("apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core");
    }
    if (findChromium()) return;
  }
  if (!attempt("playwright install chromium")) {
    fail("The tests need Chromium or Chrome. Install one, and put it on PATH or in CHROMIUM.");
  }
}
