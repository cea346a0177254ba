// Builds the package's "./element" and "./svg" into pkg/, from the page's own renderer and view.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { ROOT } from "./run.js";

const SOURCE = join(ROOT, "www/src/element");
const INDEX = join(ROOT, "pkg/index.js");
const ENTRIES = { element: "index.ts", svg: "svg.ts" };
const NOTICE = "/*! Includes @preact/signals-core, MIT License, (c) 2022-present Preact Team */";

for (const [name, entry] of Object.entries(ENTRIES)) {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    // The package's index is bundled and its other files are not. So the element loads only those
    // that it needs, and shares one module and its workers with the page's own code.
    resolve: { alias: { "mayan-puzzle": INDEX } },
    build: {
      outDir: "pkg",
      emptyOutDir: false,
      target: ["chrome111", "firefox115", "safari16.4"],
      lib: { entry: join(SOURCE, entry), formats: ["es"], fileName: name },
      rolldownOptions: {
        external: (_, importer) => importer !== undefined && resolve(importer) === INDEX,
        treeshake: { moduleSideEffects: "no-external" },
        makeAbsoluteExternalsRelative: false,
        output: {
          minify: true,
          postBanner: name === "element" ? NOTICE : undefined,
        },
      },
    },
  });
  copyFileSync(join(SOURCE, `types/${name}.d.ts`), join(ROOT, `pkg/${name}.d.ts`));
}

// For bundlers that leave the module's file and its worker behind, this entry holds both as text.
mkdirSync(join(ROOT, "pkg/inlined"), { recursive: true });
writeFileSync(
  join(ROOT, "pkg/inlined/element.js"),
  'import "./index.js";\nimport "../element.js";\n',
);
