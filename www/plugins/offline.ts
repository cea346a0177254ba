import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = "src/platform/service-worker.ts";
/** The files of `public/` that pages use. The large icons are fetched only to install the app. */
const PUBLIC = ["boot.js", "icon.svg", "manifest.webmanifest"];

/** Writes `sw.js`, which lists every file of the build, and stamps each page with its version. */
export function offline(): Plugin {
  return {
    name: "mayan:offline",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const { root, publicDir } = this.environment.config;
      const source = await readFile(join(root, SOURCE), "utf8");
      const outputs = Object.values(bundle).sort((a, b) => (a.fileName < b.fileName ? -1 : 1));

      const hash = createHash("sha256").update(source);
      for (const output of outputs) {
        hash.update(output.fileName).update(output.type === "chunk" ? output.code : output.source);
      }
      for (const file of PUBLIC) hash.update(await readFile(join(publicDir, file)));
      const version = hash.digest("hex").slice(0, 16);

      for (const output of outputs) {
        if (output.type !== "asset" || !output.fileName.endsWith(".html")) continue;
        const stamp = `<meta name="build" content="${version}">`;
        output.source = String(output.source).replace("</head>", `${stamp}</head>`);
      }
      const files = [...outputs.map(({ fileName }) => fileName), ...PUBLIC];
      const { code } = await transformWithOxc(source, SOURCE, { sourceType: "script" });
      this.emitFile({
        type: "asset",
        fileName: "sw.js",
        source: `"use strict";\nconst BUILD = ${JSON.stringify({ version, files })};\n${code}`,
      });
    },
  };
}
