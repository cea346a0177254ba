// The words for bugs, which the command shares: they are kept beside the tester.

import texts from "../../../../src/tester/texts.json";
import { language } from "../../ui/text/language";

type Table<T> = Record<string, Record<"en" | "zh", T> | undefined>;

function lookUp<T>(table: Table<T>, code: string): T | undefined {
  return table[code]?.[language.value === "en" ? "en" : "zh"];
}

export interface CauseText {
  title: string;
  remedy: string;
}

export function causeText(code: string): CauseText {
  return lookUp<CauseText>(texts.causes, code) ?? { title: code, remedy: "" };
}

/** A clause, such as "a cascade has 3 rounds or more". */
export function featureText({ code, n }: { code: string; n: number }): string {
  return (lookUp<string>(texts.features, code) ?? code).replaceAll("{n}", String(n));
}

/** A clause, such as "line 2 starts with a space". */
export function whiteSpaceText({ code, line }: { code: string; line: number }): string {
  return (lookUp<string>(texts.whiteSpace, code) ?? code).replaceAll("{n}", String(line));
}
