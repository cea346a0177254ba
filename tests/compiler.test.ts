// The page's compiler and runner, on the very files that the site serves.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { beforeAll, expect, test, vi } from "vitest";
import { prepareCompiler } from "../www/plugins/compiler";
import { compile, lineAt } from "../www/src/contest/compiler/compile";
import { createLlvm, type Llvm } from "../www/src/contest/compiler/llvm";
import type { Manifest, Part } from "../www/src/contest/compiler/manifest";
import { type RunEvent, run } from "../www/src/contest/runner/run";
import { looksLikeCpp } from "../www/src/model/cpp";

const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";

// Compiling takes seconds, and many more on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

let llvm: Llvm;
let manifest: Manifest;

beforeAll(async () => {
  const folder = await prepareCompiler("www", () => undefined);
  manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const read = (parts: Part[]) =>
    gunzipSync(Buffer.concat(parts.map(({ path }) => readFileSync(join(folder, path)))));
  llvm = createLlvm(
    await WebAssembly.compile(read(manifest.llvm)),
    unzipSync(read(manifest.system)),
  );
}, 300_000);

async function build(source: string) {
  const { wasm, diagnostics } = await compile(llvm, source);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const module = await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>);
  return async (input: string) => {
    const events: RunEvent[] = [];
    const result = await run(module, input, (event) => events.push(event));
    const line = result.crash && (result.crash.line ?? (await lineAt(llvm, result.crash.offsets)));
    return { ...result, line, events: events.slice(1) };
  };
}

test("no file is too large for a static host", () => {
  for (const { bytes } of [...manifest.llvm, ...manifest.system]) {
    expect(bytes).toBeLessThan(25 * 2 ** 20);
  }
});

test("contest code works as written", async () => {
  const program = await build(`${ALL}#pragma GCC optimize(3)
int large[20000000]; // 中文注释
main() {
#ifndef ONLINE_JUDGE
  freopen("local.txt", "r", stdin);
#endif
  freopen("mayan.in", "r", stdin); freopen("mayan.out", "w", stdout);
  volatile char locals[20000000];
  register int n = getchar() - '0';
  scanf("%d", &large[n]);
  locals[n] = 1;
  char narrowed[] = {n};
  printf("%d %d %d %.1Lf", __gcd(large[n], 6), narrowed[0], clock() < 60 * CLOCKS_PER_SEC, 1.5L);
  system("pause");
  fclose(stdin); fclose(stdout);
}`);
  expect(await program("3 4")).toMatchObject({ ending: "normal", output: "2 3 1 1.5", events: [] });
});

test("a global may have the name of something in a header that is not included", async () => {
  const program = await build(`#include <cstdio>
#include <iostream>
using namespace std;
int y1, map[2], queue;
int main() { map[0] = queue = y1 = 7; printf("%d", map[0]); }`);
  expect((await program("")).output).toBe("7");
});

test("a program in a later C++ compiles", async () => {
  const program = await build(`#include <numeric>
#include <stdio.h>
int main() { printf("%d", std::gcd(4, 6)); }`);
  expect((await program("")).output).toBe("2");
});

test.each([
  ["int main() {\n  return 0\n}", 2, "expected ';'"],
  [`${ALL}struct A {};\nint main() {\n  set<A>().insert(A());\n}`, 5, "no matching function"],
  ["\n#include <windows.h>\nint main() {}", 2, "file not found"],
  ["int f();\nint main() { f(); }", undefined, "undefined symbol: f()"],
  ["int x;", undefined, "undefined symbol: main"],
])("an error is put on its line: %j", async (source, line, message) => {
  const { wasm, diagnostics } = await compile(llvm, source);
  expect(wasm).toBeUndefined();
  expect([diagnostics[0]?.line, diagnostics[0]?.message]).toEqual([
    line,
    expect.stringContaining(message),
  ]);
});

test("an error is not lost behind many warnings", async () => {
  const source = `${"#warning one of a great many, which fill the log\n".repeat(3000)}int main() { x; }`;
  const { diagnostics } = await compile(llvm, source);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
    { line: 3001, message: expect.stringContaining("'x'") },
  ]);
});

test("each way of going wrong is told apart, with its line", async () => {
  const program = await build(`${ALL}struct { int a[5][7]; } b; int *volatile nowhere, n;
int deep(int k) { volatile int keep = k; return deep(k + 1) + keep; }
int silent() { if (n == 0) return 1; }
int main() {
  scanf("%d", &n);
  if (n == 1) for (int i = 0; i < 3; i++) b.a[n + 4][i] = 1;
  if (n == 2) return vector<int>(2)[n];
  if (n == 3) return *nowhere;
  if (n == 4) return 99 / b.a[0][n];
  if (n == 5) return deep(0);
  if (n == 6) return silent();
  if (n == 7) for (;;) nowhere = new int[1 << 22];
  if (n == 8) assert(n == 0);
  if (n == 9) return 3;
  if (n == 10) for (;;) puts("flood");
  if (n == 11) for (int i = 0; i < 99999; i++) fputs("debugging", stderr);
  if (n == 12) printf("%d", !fopen("/mayan.cpp", "r") + !fopen("../mayan.wasm", "r"));
  if (n == 13) { FILE *f = fopen("big", "w"); fseek(f, 1 << 30, SEEK_SET); for (;;) fputs("x", f); }
}`);
  expect(await program("1")).toMatchObject({
    ending: "normal",
    events: [{ badIndex: { line: 8, index: 5, array: "int[5][7]" } }],
  });
  for (const [input, code, line] of [
    [2, "misused-container", 9],
    [3, "null-pointer", 10],
    [4, "division", 11],
    [5, "stack", 4],
    [6, "no-return", 5],
    [7, "memory", 14],
    [8, "abort", 15],
    [9, "exit-status", undefined],
  ]) {
    expect(await program(`${input}`)).toMatchObject({ ending: "crash", crash: { code }, line });
  }
  expect((await program("10")).ending).toBe("output-limit");
  const noisy = await program("11");
  expect([noisy.ending, noisy.errors.length]).toEqual(["normal", 2000]);
  expect((await program("12")).output).toBe("2");
  expect(await program("13")).toMatchObject({
    ending: "output-limit",
    events: [{ strayFile: "big" }],
  });
});

test("C++ is told from boards and outputs", () => {
  const programs = ["\uFEFF#include<cstdio>", '// 题解\n  # include "a.h"', "signed main (void)"];
  expect(programs.filter(looksLikeCpp)).toEqual(programs);
  expect(["3\n1 0\n", "-1", "#1.AbC", '{"title":"int main()"}'].filter(looksLikeCpp)).toEqual([]);
});
