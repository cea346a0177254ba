// What can only be seen in a process of its own: loading, exiting and peak memory.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ENDLESS, HARD, ONE_MOVE } from "./boards";

/** Runs a module to its natural end, and returns the JSON that it prints. */
function output(body: string) {
  const script = `
    import init, * as mayan from "mayan-puzzle";
    const { ENDLESS, HARD, ONE_MOVE } = ${JSON.stringify({ ENDLESS, HARD, ONE_MOVE })};
    const print = (...values) => console.log(JSON.stringify(values));
    const code = async (action) => { try { await action(); } catch (error) { return error.code; } };
    ${body}`;
  const args = ["--input-type=module", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 50_000 }));
}

test("a process waits for a search, and no longer", () => {
  const body = `
    const first = await mayan.solveAsync(ONE_MOVE, { timeLimitMs: 1e9 });
    const second = await mayan.solveAsync(HARD, { timeLimitMs: 500 });
    const signal = AbortSignal.timeout(100);
    const third = await mayan.solveAsync(ENDLESS, { timeLimitMs: Infinity, signal });
    print(first.finished, second.finished, third.finished);`;
  expect(output(body)).toEqual([true, false, false]);
});

test("before init, a blocking call says what is missing", () => {
  expect(output("print(await code(() => mayan.solve(ONE_MOVE)))")).toEqual(["not-ready"]);
});

test("after a failed load, init may be called again", () => {
  const body = `
    const sources = ["no-such-file.wasm", new Uint8Array(8), new Response("", { status: 404 })];
    const codes = [];
    for (const source of sources) codes.push(await code(() => init(source)));
    await Promise.all([init(), init()]);
    print(...codes, mayan.solve(ONE_MOVE).status);`;
  expect(output(body)).toEqual(["load-failed", "load-failed", "load-failed", "solved"]);
});

test.each([
  ["a path", `"pkg/wasm/mayan_bg.wasm"`],
  ["bytes", "bytes"],
  ["a compiled module", "new WebAssembly.Module(bytes)"],
  ["a response with the wrong media type", "new Response(bytes)"],
  ["a promised response", "Promise.resolve(new Response(bytes))"],
  ["wasm-bindgen's options", "{ module_or_path: bytes }"],
])("init takes %s", (_, source) => {
  const body = `
    const bytes = (await import("node:fs")).readFileSync("pkg/wasm/mayan_bg.wasm");
    await init(${source});
    print((await mayan.solveAsync(ONE_MOVE)).status);`;
  expect(output(body)).toEqual(["solved"]);
});

test("an engine without WebAssembly is told so", () => {
  expect(output("delete globalThis.WebAssembly; print(await code(init))")).toEqual(["unsupported"]);
});

test("a search keeps to its memory, however often it is repeated", () => {
  const body = `
    await init();
    const { memory } = (await import("./pkg/wasm/mayan.js")).initSync();
    const before = memory.buffer.byteLength;
    const onProgress = ({ nodes }) => { if (nodes > 6e5) throw new Error("enough"); };
    const grownMiB = async (memoryMiB) => {
      await code(() => mayan.solve(HARD, { memoryMiB, timeLimitMs: Infinity, onProgress }));
      return (memory.buffer.byteLength - before) / 2 ** 20;
    };
    print(await grownMiB(1), await grownMiB(1), await grownMiB(64));`;
  const [capped, again, free] = output(body);
  // Besides its tables, a search has caches of a fixed size.
  expect(capped).toBeLessThan(8);
  expect(again).toBeLessThan(capped + 1);
  expect(free).toBeGreaterThan(again + 1);
});
