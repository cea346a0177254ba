import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/run.js";
import { publish, sandbox, sh, USER_ENV } from "./sandbox";

const folder = sandbox();
const env = USER_ENV;
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
// An unoptimised build over the dependencies that the other tests have compiled takes seconds.
const QUICKLY = `--locked --debug --config profile.dev.package.mayan.opt-level=0 --target-dir "${TARGET}"`;

test("cargo installs the command from a git URL", () => {
  const root = folder("from-git");
  sh(`cargo install mayan --git ${publish(folder("repository"))} ${QUICKLY} --root .`, root, {
    env,
  });
  expect(readdirSync(join(root, "bin"))).toHaveLength(1);
  const input = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
  expect(sh(`"${join(root, "bin/mayan")}"`, root, { input })).toBe("2 1 1\n3 1 1\n3 0 1\n");
});

test("the packaged crate holds all of its sources, each file that they include, and no more", () => {
  const lines = (command: string) => sh(command, ROOT, { env }).trim().split(/\r?\n/).sort();
  const packaged = lines("cargo package --list --locked --allow-dirty").map((path) =>
    path.replaceAll("\\", "/"),
  );
  const sources = lines("git ls-files --cached --others --exclude-standard src");
  expect(packaged.filter((path) => path.includes("/"))).toEqual(sources);

  const included = sources.flatMap((path) => {
    const calls = readFileSync(join(ROOT, path), "utf8").matchAll(
      /include(?:_str|_bytes)?!\("(.*?)"/g,
    );
    return [...calls].map(([, name]) => posix.join(posix.dirname(path), name));
  });
  expect(packaged).toEqual(expect.arrayContaining(["build.rs", ...included]));
});
