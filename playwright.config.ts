import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/browsers.js";

const port = Number(process.env.PORT ?? 4190);
const build = process.env.SITE_IS_BUILT ? "" : "npm run --silent build && ";

export default defineConfig({
  testDir: "tests/page",
  testMatch: "**/*.spec.ts",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: Number(process.env.WORKERS ?? 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}/`,
    locale: "en-US",
    // A service worker would answer the requests that tests route. Those that need it allow it.
    serviceWorkers: "block",
    // Without a path, Playwright uses the browser that it downloads itself.
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `${build}node bin/mayan-puzzle.js --port ${port}`,
    url: `http://localhost:${port}/`,
    timeout: 180_000,
  },
});
