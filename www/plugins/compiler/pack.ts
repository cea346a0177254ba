// Makes the compiler's files from the @yowasp/clang package.

import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { zipSync } from "fflate";
import { clang, HEADER, LIBRARIES, SUPPORT } from "../../src/contest/compiler/commands.js";
import { createLlvm, type Files } from "../../src/contest/compiler/llvm.js";

/** Headers for other processors, other languages and C++03 are over half of the package's. */
const WANTED =
  /^usr\/include\/(wasm32-wasip1\/|c\+\+\/v1\/(?!__cxx03)|(__)?(std|float|limits|inttypes|iso646)[^/]*$)/;

const BLOCK = 512;

/** The plain files of a tar archive, under a folder. */
function untar(archive: Buffer, folder: string): Files {
  const files: Files = {};
  const field = (from: number, length: number): string =>
    archive.toString("utf8", from, from + length).replace(/\0.*/s, "");
  for (let at = 0; archive[at]; ) {
    const size = Number.parseInt(field(at + 124, 12), 8);
    const data = archive.subarray(at + BLOCK, at + BLOCK + size);
    if (field(at + 156, 1) === "0") files[`${folder}/${field(at, 100)}`] = data;
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

/** The files under a folder, by their paths from it. */
export async function readFolder(folder: string): Promise<Files> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((e) => e.isFile()).map((e) => join(e.parentPath, e.name));
  const files: Files = {};
  for (const path of paths.sort()) {
    files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
  }
  return files;
}

/** The headers and libraries, with those of `ours` that can be compiled ahead of time. */
async function systemFiles(wasm: Buffer<ArrayBuffer>, tar: Buffer, ours: Files): Promise<Files> {
  const files: Files = {};
  for (const [path, data] of Object.entries(untar(tar, "usr"))) {
    if (WANTED.test(path) || LIBRARIES.includes(path)) files[path] = data;
  }
  for (const [path, data] of Object.entries(ours)) {
    if (path.startsWith("include/")) files[path.replace("include", "contest")] = data;
  }
  const llvm = createLlvm(await WebAssembly.compile(wasm), { ...ours, ...files });
  const header = ["-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"];
  const jobs = {
    [HEADER]: [...header, "-x", "c++-header", "/contest/bits/stdc++.h"],
    // Left unchecked, or its handlers could call themselves.
    [SUPPORT]: ["-emit-obj", "-x", "c++", "support.cpp"],
  };
  for (const [name, flags] of Object.entries(jobs)) {
    const command = clang("gnu++14", "-o", name, ...flags);
    const isWanted = (flag: string): boolean => name === HEADER || !flag.startsWith("-fsanitize");
    const { succeeded, log } = await llvm.run(command.filter(isWanted));
    if (!succeeded) throw new Error(`${name} could not be compiled:\n${log}`);
    files[name] = llvm.read(name);
  }
  return files;
}

/** Both are gzipped, which a browser undoes natively. The system files are a zip inside that. */
export async function pack(gen: string, ours: Files): Promise<{ llvm: Buffer; system: Buffer }> {
  const compress = promisify(gzip);
  const wasm = await readFile(join(gen, "llvm.core.wasm"));
  const tar = await readFile(join(gen, "llvm-resources.tar"));
  const [llvm, system] = await Promise.all([
    compress(wasm),
    systemFiles(wasm, tar, ours).then((files) =>
      compress(zipSync(files, { level: 0, mtime: "2000-01-01T00:00" })),
    ),
  ]);
  return { llvm, system };
}
