import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { errorText } from "../../www/src/ui/text/errors";
import { askedLanguage } from "../../www/src/ui/text/language";

/** The codes of an error enum, from its source. */
function codesOf(file: string, name: string): string[] {
  const source = readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8");
  const body = source.split(`pub enum ${name} {`)[1].split("\n}")[0];
  const variants = [...body.matchAll(/^ {4}([A-Z]\w+)(?:,| \{)/gm)];
  return variants.map(([, variant]) => variant.replace(/\B[A-Z]/g, "-$&").toLowerCase());
}

test("every error of the rules and the formats has Chinese words", () => {
  askedLanguage.value = "zh-CN";
  const codes = [...codesOf("rules/error.rs", "Error"), ...codesOf("format/error.rs", "Fault")];
  expect(codes.length).toBeGreaterThan(30);
  const english = codes.filter((code) => errorText({ code, message: "english" }) === "English.");
  expect(english).toEqual([]);
});

test("anything at all can be thrown", () => {
  askedLanguage.value = "en";
  expect(errorText(new Error("it broke"))).toBe("It broke.");
  expect(errorText({ code: "constructor", message: "odd" })).toBe("Odd.");
  expect(errorText(undefined)).toBe("Undefined.");
});
