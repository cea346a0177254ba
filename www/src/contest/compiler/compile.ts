// From a program's text to its WebAssembly, and from a place in that back to its line.

import { clang, HEADER, LINK, OBJECT, PROGRAM, SOURCE, type Standard } from "./commands";
import { type Diagnostic, readDiagnostics } from "./diagnostics";
import type { Llvm } from "./llvm";

export interface Compiled {
  /** Missing after an error. */
  wasm?: Uint8Array<ArrayBuffer>;
  diagnostics: Diagnostic[];
}

interface Parsed {
  succeeded: boolean;
  diagnostics: Diagnostic[];
}

// A pattern for a line's start takes `[ \t]*`: `\s*` would scan on from each of many blank lines.
const INCLUDES_ALL = /^[ \t]*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/m;
const NAME_CLASH = /^re(?:ference to '(\w+)' is ambiguous|definition of '(\w+)' as different kind)/;
const MOST_RENAMING_ROUNDS = 10;
/** Errors that a header's extra overloads can cause. */
const OVERLOAD_CLASH = /ambiguous|redefinition|conflict|no matching|indirection|overload|differ/;
/** What Clang says of the library and the syntax of C++17 and C++20. */
const LATER_STANDARD = new RegExp(
  "no (member|template|type) named|'auto' not|requires template arguments|" +
    "'(gcd|lcm|clamp|s?size|empty|data|optional|nullopt|variant|any|span|ranges|views|reduce|" +
    "erase(_if)?|apply|midpoint|popcount|bit_\\w+|count[lr]_\\w+|\\w+_scan|\\w+_v|" +
    "concept|requires|consteval)'",
);

/** Spellings that GCC takes and Clang does not. Every line keeps its number. */
function forClang(source: string): string {
  return source
    .replace(/^([ \t]*)(main\s*\([^()]*\)\s*(\/\/.*\n\s*)?\{)/m, (all, indent, head, _, at) =>
      /\b(int|signed|int32_t|void)\s*$/.test(source.slice(0, at)) ? all : `${indent}int ${head}`,
    )
    .replace(/^([ \t]*#\s*include\s*[<"]bits)\\/gm, "$1/");
}

function errorsOf({ diagnostics }: Parsed): string[] {
  return diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

/** The name that an error says the program and a header both declare. */
function clashingName(message: string): string | undefined {
  const [, ambiguous, redefined] = NAME_CLASH.exec(message) ?? [];
  return ambiguous ?? redefined;
}

/** Whether GCC surely lets a program have this name: its header is known, and not included. */
function isFreeInGcc(name: string, source: string): boolean {
  const isContainer = /^(map|set|list|queue|stack)$/.test(name);
  const header = isContainer ? name : /^[jy][01n]$/.test(name) ? "(cmath|math\\.h)" : undefined;
  return header !== undefined && !new RegExp(`include\\s*<${header}>`).test(source);
}

/**
 * Reading the standard headers is most of the work, so the first try has them all precompiled,
 * whichever the program includes. The other tries are for programs which that does not suit.
 */
async function toObject(llvm: Llvm, source: string): Promise<Parsed> {
  async function attempt(standard: Standard, ...flags: string[]): Promise<Parsed> {
    const command = clang(standard, ...flags, "-emit-obj", "-o", OBJECT, "-x", "c++", SOURCE);
    const result = await llvm.run(command);
    return { succeeded: result.succeeded, diagnostics: readDiagnostics(result) };
  }
  const precompiled = ["-include-pch", HEADER, "-fno-validate-pch"];
  let best = await attempt("gnu++14", ...precompiled);
  const says = (pattern: RegExp): boolean => errorsOf(best).some((text) => pattern.test(text));

  async function retry(standard: Standard, ...flags: string[]): Promise<void> {
    const next = await attempt(standard, ...flags);
    if (errorsOf(next).length < errorsOf(best).length) best = next;
  }

  // A global called `y1` or `map` is fine in GCC without <cmath> or <map>. Even libc++'s
  // <iostream> brings in more names than that, so the program's own are renamed. One clash may
  // hide the next in its statement, hence the rounds.
  async function renameClashes(): Promise<void> {
    const warnings = new Map<string, Diagnostic>();
    let last = best;
    for (let round = 0; round < MOST_RENAMING_ROUNDS && !last.succeeded; round++) {
      const known = warnings.size;
      for (const { message, line } of last.diagnostics) {
        const name = clashingName(message);
        if (!name || warnings.has(name)) continue;
        const warning = `'${name}' is also a name in the standard library, so a judge may refuse it`;
        warnings.set(name, { severity: "warning", message: warning, line });
      }
      if (warnings.size === known) break;
      const renamed = [...warnings.keys()].map((name) => `-D${name}=${name}_`);
      last = await attempt("gnu++14", ...precompiled, ...renamed);
    }
    const doubtful = [...warnings].filter(([name]) => !isFreeInGcc(name, source));
    if (last.succeeded) last.diagnostics.push(...doubtful.map(([, warning]) => warning));
    if (errorsOf(last).length <= errorsOf(best).length) best = last;
  }

  if (!INCLUDES_ALL.test(source)) {
    await renameClashes();
    if (says(OVERLOAD_CLASH)) await retry("gnu++14");
  }
  if (says(LATER_STANDARD)) await retry("gnu++20");
  return best;
}

export async function compile(llvm: Llvm, source: string): Promise<Compiled> {
  const text = forClang(source);
  llvm.write(SOURCE, new TextEncoder().encode(text));
  const { succeeded, diagnostics } = await toObject(llvm, text);
  if (!succeeded) return { diagnostics };
  // The linker lets this pass, and the program would crash at once.
  if (!/\bmain\b/.test(text)) {
    return { diagnostics: [{ severity: "error", message: "undefined symbol: main" }] };
  }
  const linked = await llvm.run(LINK);
  if (!linked.succeeded) return { diagnostics: [...readDiagnostics(linked), ...diagnostics] };
  return { wasm: llvm.read(PROGRAM), diagnostics };
}

/** Where the code section's contents start, which is where debugging information counts from. */
function codeStart(wasm: Uint8Array): number {
  const CODE = 10;
  for (let at = 8; at < wasm.length; ) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = wasm[at++] ?? 0;
      size |= (byte & 127) << shift;
      more = byte > 127;
    }
    if (id === CODE) return at;
    at += size;
  }
  return 0;
}

/** The innermost line of the program last compiled, among the offsets of a call stack. */
export async function lineAt(llvm: Llvm, offsets: number[]): Promise<number | undefined> {
  if (offsets.length === 0) return undefined;
  const start = codeStart(llvm.read(PROGRAM));
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  const { log } = await llvm.run([
    "addr2line",
    "--inlines",
    "--basenames",
    "-e",
    PROGRAM,
    ...addresses,
  ]);
  const lines = log.split("\n").filter((text) => text.startsWith(`${SOURCE}:`));
  return lines.map((text) => Number.parseInt(text.slice(SOURCE.length + 1), 10)).find(Boolean);
}
