// Reads what Clang and the linker print.

import { SOURCE } from "./commands";
import type { ToolResult } from "./llvm";

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  /** In the program, counted from 1. The linker's errors may have none. */
  line?: number;
  /** In bytes of UTF-8, counted from 1. */
  column?: number;
}

const CLANG = /^(?:(.+?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*)$/s;
const LINKER = /^wasm-ld: error: (?:\S+\.o: )?(.*)$/s;
const INCLUDED = /^In file included from (.+?):(\d+):$/;

/** A message may quote the program, or spell out a template, at any length. */
export const MOST_MESSAGE_LENGTH = 1000;

function shortened(message: string): string {
  return message.length > MOST_MESSAGE_LENGTH
    ? `${message.slice(0, MOST_MESSAGE_LENGTH - 1)}…`
    : message;
}

/** `#line` lets a program give a place any number, even 0. */
function counted(digits: string | undefined): number | undefined {
  const number = Number(digits);
  return Number.isSafeInteger(number) && number > 0 ? number : undefined;
}

/**
 * A fault inside a header is put on the line of the program that led there. A tool that failed
 * always has an error, if only its last words.
 */
export function readDiagnostics({ succeeded, log }: ToolResult): Diagnostic[] {
  const found: Diagnostic[] = [];
  let includedAt: number | undefined;
  let inHeader: Diagnostic | undefined;
  const lines = log.trimEnd().split("\n").map(shortened);
  for (const text of lines) {
    const included = INCLUDED.exec(text);
    if (included?.[1] === SOURCE) includedAt = counted(included[2]);
    const linker = LINKER.exec(text)?.[1];
    if (linker) found.push({ severity: "error", message: linker });
    const [, file, line, column, severity, message = ""] = CLANG.exec(text) ?? [];
    const place = file === SOURCE ? { line: counted(line), column: counted(column) } : undefined;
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
  if (!succeeded && !found.some(({ severity }) => severity === "error")) {
    found.push({ severity: "error", message: lines.at(-1) || "the compiler gave no reason" });
  }
  const key = ({ severity, line, message }: Diagnostic): string => `${severity} ${line} ${message}`;
  return [...new Map(found.map((item) => [key(item), item])).values()];
}
