import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "../../bin/server.js";

const folder = mkdtempSync(join(tmpdir(), "mayan-"));
let server: Awaited<ReturnType<typeof serve>>;
const get = (path: string) => fetch(`http://127.0.0.1:${server.address().port}${path}`);

beforeAll(async () => {
  mkdirSync(join(folder, "site"));
  for (const name of ["site/index.html", "site/a b.wasm", "site-notes.txt"]) {
    writeFileSync(join(folder, name), name);
  }
  server = await serve(join(folder, "site"), { port: 0, host: "127.0.0.1" });
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test("files come with their media types", async () => {
  expect(await (await get("/?play")).text()).toBe("site/index.html");
  expect((await get("/a%20b.wasm")).headers.get("Content-Type")).toBe("application/wasm");
});

test.each(["/missing", "/..%2Fsite-notes.txt", "/%E0", "/%00"])("%s is not found", async (path) => {
  expect((await get(path)).status).toBe(404);
});

test.each([["--port=70000"], ["--port=http"], ["--nonsense"]])("the command refuses %s", (arg) => {
  const { status, stderr } = spawnSync(process.execPath, ["bin/mayan-puzzle.js", arg]);
  expect(status).toBe(2);
  expect(String(stderr)).toMatch(/^mayan-puzzle: .*(70000|http|nonsense)/);
});
