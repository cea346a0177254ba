// Finds the browsers that the tests drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of them that is on `PATH`
 */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** @returns {string | undefined} */
export function findWholeChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  return process.env.CHROMIUM || onPath(...names);
}

/**
 * The same engine without the browser around it. Even when headless, the whole browser builds a
 * window and an address bar for every test, which takes as much work as the tests do.
 * @returns {string | undefined}
 */
export function findHeadlessShell() {
  return process.env.CHROMIUM || onPath("chromium-headless-shell", "chrome-headless-shell");
}

/** @returns {string | undefined} */
export function findChromium() {
  return findHeadlessShell() ?? findWholeChromium();
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX || onPath("firefox-esr", "firefox", "firefox.exe");
}

/**
 * WebKitGTK's driver. It has no headless mode, so it counts only with a virtual display.
 * @returns {string | undefined}
 */
export function findWebKitDriver() {
  return onPath("xvfb-run") && onPath("WebKitWebDriver");
}
