import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  build: {
    target: ["chrome111", "firefox114", "safari16.4"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
});
