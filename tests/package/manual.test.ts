import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as mayan from "mayan-puzzle";
import { expect, test } from "vitest";

const manual = readFileSync("docs/javascript.md", "utf8");
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test.each(examples.map((code) => [code.split("\n")[0], code]))("the example %s", (_, code) => {
  const args = ["--input-type=module", "--eval", code];
  const env = { ...process.env, FORCE_COLOR: "0" };
  const printed = execFileSync(process.execPath, args, { encoding: "utf8", env }).split("\n");
  // A comment after a `console.log` is what it prints.
  const promised = [...code.matchAll(/^console\.log.*?;(?: \/\/ (.*))?$/gm)];
  expect(printed).toEqual([...promised.map(([, text]) => text ?? expect.any(String)), ""]);
});

test("the manual names every export", () => {
  const names = Object.keys(mayan).filter((name) => name !== "default");
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
