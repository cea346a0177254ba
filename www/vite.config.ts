import { defineConfig } from "vite";
import { bootScript } from "./plugins/boot.js";
import { compiler } from "./plugins/compiler.js";
import { checkLinkBase } from "./plugins/link-base.js";
import { offline } from "./plugins/offline.js";
import { contentSecurityPolicy } from "./plugins/policy.js";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [bootScript(), checkLinkBase(), contentSecurityPolicy(), compiler(), offline()],
  build: {
    rolldownOptions: {
      // On a busy computer this would greet `npm start` with a table of Vite's own plugins.
      checks: { bundlerTimings: false },
      input: {
        index: "index.html",
        embed: "embed.html",
        examples: "examples.html",
        element: "src/embed/script.ts",
      },
      output: {
        // Other people's pages load this one by its name.
        entryFileNames: ({ name }) =>
          name === "element" ? "element.js" : "assets/[name]-[hash].js",
      },
    },
    target: ["chrome111", "firefox115", "safari16.4"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
});
