// Measures the picture reader. See docs/sister-games.md.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

// Node 20 cannot run the page's TypeScript by itself.
await runnerImport(fileURLToPath(new URL("../../tests/screenshot/benchmark.ts", import.meta.url)));
