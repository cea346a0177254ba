import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { clang, LIBRARIES } from "../src/contest/compiler/commands.js";
import type { Manifest } from "../src/contest/compiler/manifest.js";
import { pack, readFolder } from "./compiler/pack.js";

/** Some static hosts refuse a file of 25 MiB, and a broken download loses only the part in hand. */
const PART_BYTES = 8 * 2 ** 20;
const FOLDER = "compiler";

function digest(...pieces: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex").slice(0, 16);
}

/** Not `.gz`: a host may then send it as already encoded, and a browser would unpack each part. */
async function writeParts(folder: string, name: string, data: Buffer): Promise<Manifest["llvm"]> {
  const parts: Manifest["llvm"] = [];
  for (let at = 0; at < data.length; at += PART_BYTES) {
    const part = data.subarray(at, at + PART_BYTES);
    const path = `${FOLDER}/${name}-${digest(part)}.bin`;
    await writeFile(join(folder, path), part);
    parts.push({ path, bytes: part.length });
  }
  return parts;
}

/** The folder that holds the compiler's files. Making them takes a while, so they are kept. */
export async function prepareCompiler(
  root: string,
  say: (message: string) => void,
): Promise<string> {
  const modules = join(root, "../node_modules");
  const clangPackage = join(modules, "@yowasp/clang");
  const ours = await readFolder(join(root, "plugins/compiler"));
  const key = digest(
    await readFile(join(clangPackage, "package.json")),
    JSON.stringify([clang("gnu++14"), LIBRARIES, PART_BYTES]),
    ...Object.entries(ours).flat(),
  );
  const cache = join(modules, ".cache/mayan-compiler");
  const kept = join(cache, key);
  if (existsSync(kept)) return kept;

  say("Packing the C++ compiler, which is done only once…");
  const { llvm, system } = await pack(join(clangPackage, "gen"), ours);
  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(`${kept}-`);
  await mkdir(join(draft, FOLDER));
  const manifest: Manifest = {
    llvm: await writeParts(draft, "llvm", llvm),
    system: await writeParts(draft, "system", system),
  };
  await writeFile(join(draft, "manifest.json"), JSON.stringify(manifest));
  await cp(join(root, "plugins/compiler/NOTICES.txt"), join(draft, FOLDER, "NOTICES.txt"));
  // The folder appears whole or not at all. Another build may have finished it first.
  await rename(draft, kept).catch(async (error) => {
    await rm(draft, { recursive: true });
    if (!existsSync(kept)) throw error;
  });
  return kept;
}

/**
 * Puts the C++ compiler in the site's `compiler/` folder, and its manifest in the page's code.
 * The files are copied beside the bundle, not emitted into it, which keeps them out of the precache.
 */
export function compiler(): Plugin {
  let kept = "";
  return {
    name: "mayan:compiler",
    async config({ root = "." }) {
      kept = await prepareCompiler(resolve(root), (message) => this.info(message));
      return { define: { COMPILER_MANIFEST: await readFile(join(kept, "manifest.json"), "utf8") } };
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FOLDER}`, (request, response, next) => {
        const name = /^\/([\w-]+\.\w+)$/.exec(request.url ?? "")?.[1];
        if (!name) return next();
        readFile(join(kept, FOLDER, name)).then(
          (data) => response.end(data),
          () => next(),
        );
      });
    },
    async writeBundle({ dir = "" }) {
      await cp(join(kept, FOLDER), join(dir, FOLDER), { recursive: true });
    },
  };
}
