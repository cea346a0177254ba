import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/run.js";
import { publish, sandbox, sh, USER_ENV } from "./sandbox";

const folder = sandbox();
const env = USER_ENV;
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
// An unoptimised build over the dependencies that the other tests have compiled takes seconds.
const QUICKLY = `--locked --debug --config profile.dev.package.mayan.opt-level=0 --target-dir "${TARGET}"`;

function expectInstall(source: string, name: string) {
  const root = folder(name);
  sh(`cargo install ${source} ${QUICKLY} --root .`, root, { env });
  expect(readdirSync(join(root, "bin"))).toHaveLength(1);
  const input = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
  expect(sh(`"${join(root, "bin/mayan")}"`, root, { input })).toBe("2 1 1\n3 1 1\n3 0 1\n");
}

test("cargo installs the command from a git URL", () => {
  expectInstall(`mayan --git ${publish(folder("repository"))}`, "from-git");
});

test("the packaged crate holds only its sources, and installs", () => {
  const [out, crate] = [folder("out"), folder("crate")];
  sh(`cargo package --locked --allow-dirty --no-verify --target-dir "${out}"`, ROOT, { env });
  const archive = readdirSync(join(out, "package")).find((name) => name.endsWith(".crate"));
  copyFileSync(join(out, "package", archive), join(crate, archive));
  sh(`tar -xzf ${archive} --strip-components=1`, crate);
  const folders = readdirSync(crate, { withFileTypes: true }).filter((it) => it.isDirectory());
  expect(folders.map(({ name }) => name)).toEqual(["src"]);
  expectInstall(`--path "${crate}"`, "from-crate");
});
