import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HASH_FILE, sourceHash } from "../../scripts/source-hash.js";

const read = (path: string) => readFileSync(path, "latin1");

test("pkg/ is built from the present sources", () => {
  expect(read(HASH_FILE).trim(), "run `npm run build:wasm`").toBe(sourceHash("."));
});

test("pkg/ holds no path of the machine that built it", () => {
  const files = readdirSync("pkg", { recursive: true }).filter((name) => name.includes("."));
  expect(files.some((name) => name.endsWith(".wasm"))).toBe(true);
  for (const name of files) {
    const paths = read(`pkg/${name}`).match(/\/(home|root|Users|tmp)\/|[A-Z]:\\Users|\.cargo\b/g);
    expect(paths, name).toBeNull();
  }
});

test("the lock files name no mirror", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
  expect(new Set(read("Cargo.lock").match(/^source = .*/gm))).toEqual(
    new Set(['source = "registry+https://github.com/rust-lang/crates.io-index"']),
  );
});

test("the crate and the package have one version", () => {
  expect(read("Cargo.toml")).toContain(`\nversion = "${JSON.parse(read("package.json")).version}"`);
});
