// Runs a compiled program on one input. It blocks, so the page calls it in a worker.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { CONTEST_MEMORY, MOST_MEMORY } from "../compiler/commands";
import { createFiles, OutputLimit } from "./files";

export type CrashCode =
  | "abort"
  | "bad-address"
  | "division"
  | "exit-status"
  | "memory"
  | "misused-container"
  | "no-return"
  | "null-pointer"
  | "stack";

export interface Crash {
  code: CrashCode;
  status?: number;
  line?: number;
  /** The call stack as offsets in the module, the innermost first, if the browser gives them. */
  offsets: number[];
}

/** An index outside its array. The program goes on, as it would on a judge. */
export interface BadIndex {
  line: number;
  index: number;
  /** Such as `int[5][7]`. */
  array: string;
}

/** What is told as it happens, because a program that never ends returns nothing. */
export type RunEvent = { started: true } | { badIndex: BadIndex } | { strayFile: string };

export interface Run {
  ending: "normal" | "crash" | "time-limit" | "output-limit";
  output: string;
  errors: string;
  ms: number;
  /** The bytes that it declared or allocated, apart from its stack. */
  memory: number;
  crash?: Crash;
}

class Stopped extends Error {
  readonly crash: Pick<Crash, "code" | "line">;

  constructor(code: CrashCode, line?: number) {
    super(code);
    this.crash = { code, line };
  }
}

/** Each browser words a trap in its own way. */
const TRAPS: [RegExp, CrashCode][] = [
  [/call stack|recursion/i, "stack"],
  [/by zero|overflow|unrepresentable/i, "division"],
  [/out of bounds|signature|indirect|null/i, "bad-address"],
];

function crashOf(thrown: unknown, memory: number, errors: string): Crash {
  const { message, stack = "" } = thrown instanceof Error ? thrown : new Error(String(thrown));
  const frames = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  const offsets = [...new Set([...frames].map(([, offset]) => Number(offset)))];
  if (thrown instanceof Stopped) return { ...thrown.crash, offsets };
  const trap = TRAPS.find(([pattern]) => pattern.test(message))?.[1] ?? "abort";
  // Out of memory, `new` aborts and `malloc` gives a null pointer.
  const isFull = memory > MOST_MEMORY * 0.9 || /bad_alloc|bad_array_new/.test(errors);
  return { code: isFull && trap !== "stack" ? "memory" : trap, offsets };
}

export async function run(
  module: WebAssembly.Module,
  input: string,
  tell: (event: RunEvent) => void,
): Promise<Run> {
  const files = createFiles(input, (strayFile) => tell({ strayFile }));
  const wasi = new WASI(["mayan"], [], files.fds, { debug: false });
  const buffer = (): ArrayBuffer => wasi.inst.exports.memory.buffer;
  const stop = (code: CrashCode, line?: number): never => {
    throw new Stopped(code, line);
  };
  let start = 0;
  const elapsedMs = (): number => performance.now() - start;

  // What `support.cpp` imports.
  const mayan = {
    badIndex(line: number, index: number, typeAt: number): void {
      const text = new TextDecoder().decode(buffer().slice(typeAt, typeAt + 200));
      tell({ badIndex: { line, index, array: /^'([^'\0]*)/.exec(text)?.[1] ?? "" } });
    },
    nullPointer: () => stop("null-pointer"),
    noReturn: (line: number) => stop("no-return", line),
    misusedContainer: () => stop("misused-container"),
    elapsedMs,
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, mayan };
  const instance = await WebAssembly.instantiate(module, imports);

  function result(ending: Run["ending"]): Run {
    const memory = buffer().byteLength - CONTEST_MEMORY;
    return { ms: elapsedMs(), ending, output: files.output(), errors: files.errors(), memory };
  }

  tell({ started: true });
  start = performance.now();
  try {
    const status = wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
    if (status === 0) return result("normal");
    return { ...result("crash"), crash: { code: "exit-status", status, offsets: [] } };
  } catch (thrown) {
    if (thrown instanceof OutputLimit) return result("output-limit");
    const crashed = result("crash");
    return { ...crashed, crash: crashOf(thrown, crashed.memory, crashed.errors) };
  }
}
