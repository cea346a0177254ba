// Reads what Clang and the linker print.

import { SOURCE } from "./commands";

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  /** In the program, counted from 1. The linker's errors may have none. */
  line?: number;
  /** In bytes of UTF-8, counted from 1. */
  column?: number;
}

const CLANG = /^(?:(.+?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*)$/;
const LINKER = /^wasm-ld: error: (?:\S+\.o: )?(.*)$/;
const INCLUDED = /^In file included from (.+?):(\d+):$/;

/** A fault inside a header is put on the line of the program that led there. */
export function readDiagnostics(log: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  let includedAt: number | undefined;
  let inHeader: Diagnostic | undefined;
  for (const text of log.split("\n")) {
    const included = INCLUDED.exec(text);
    if (included?.[1] === SOURCE) includedAt = Number(included[2]);
    const linker = LINKER.exec(text)?.[1];
    if (linker) found.push({ severity: "error", message: linker });
    const [, file, line, column, severity, message = ""] = CLANG.exec(text) ?? [];
    const place = file === SOURCE ? { line: Number(line), column: Number(column) } : undefined;
    if (severity === "error" || severity === "warning") {
      const diagnostic: Diagnostic = {
        severity,
        message,
        line: file ? includedAt : undefined,
        ...place,
      };
      found.push(diagnostic);
      inHeader = place ? undefined : diagnostic;
    } else if (inHeader && place) {
      Object.assign(inHeader, place);
      inHeader = undefined;
    }
  }
  return [...new Map(found.map((item) => [`${item.line} ${item.message}`, item])).values()];
}
