// One press of Run tests: the program is compiled, and then run on each input that the tester asks.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Fault, TestReport } from "#internal";
import { type Compiler, loadCompiler } from "../compiler";
import type { Diagnostic } from "../compiler/diagnostics";
import { createRunner, type WatchedRun } from "../runner";
import type { BadIndex, Crash } from "../runner/run";
import { withTester } from "../tester";

/** The contest's limit for each input. */
export const TIME_LIMIT_MS = 3000;
const REPORT_EVERY_MS = 250;

/** A fault, with what was seen of the run that shows it. */
export type SeenFault = Fault & Pick<WatchedRun, "crash" | "errors" | "badIndices">;

/** With the shortest input on which its line goes wrong. */
export type SeenBadIndex = BadIndex & { input: string };

export interface Trial {
  source: string;
  stage: "loading" | "compiling" | "testing" | "not-compiled" | "finished" | "stopped" | "failed";
  /** The bytes so far, while the compiler is being downloaded. */
  downloaded?: number | undefined;
  diagnostics: Diagnostic[];
  report?: TestReport;
  faults: SeenFault[];
  badIndices: SeenBadIndex[];
  /** The most that a run took, in bytes. */
  memory: number;
  /** At the stage "failed": why the page could not go on. It is not the program's fault. */
  error?: unknown;
}

const latest = signal<Trial | undefined>(undefined);
let controller: AbortController | undefined;

export const trial: ReadonlySignal<Trial | undefined> = latest;

export const running = computed(() =>
  ["loading", "compiling", "testing"].includes(latest.value?.stage ?? ""),
);

type Show = (change: Partial<Trial>) => void;

/** Adds a crash's line. Looking one up starts a tool, so each call stack is looked up once. */
function createLocator(compiler: Compiler): (crash: Crash) => Promise<Crash> {
  const lines = new Map<string, number | undefined>();
  return async (crash) => {
    const key = crash.offsets.join();
    if (!lines.has(key)) lines.set(key, await compiler.lineAt(crash.offsets));
    return { ...crash, line: crash.line ?? lines.get(key) };
  };
}

async function test(
  module: WebAssembly.Module,
  compiler: Compiler,
  signal: AbortSignal,
  show: Show,
): Promise<void> {
  const runner = createRunner(module, TIME_LIMIT_MS);
  signal.addEventListener("abort", runner.close);
  const locate = createLocator(compiler);
  const runs: Pick<WatchedRun, "crash" | "errors" | "badIndices">[] = [];
  const badIndices = new Map<number, SeenBadIndex>();
  let memory = 0;

  async function publish(report: TestReport): Promise<void> {
    const faults: SeenFault[] = [];
    for (const fault of report.faults) {
      const { crash, errors = "", badIndices = [] } = runs[fault.run] ?? {};
      faults.push({ ...fault, crash: crash && (await locate(crash)), errors, badIndices });
    }
    const byLine = [...badIndices.values()].sort((a, b) => a.line - b.line);
    show({ report, faults, badIndices: byLine, memory });
  }

  async function run(input: string): Promise<WatchedRun> {
    const result = await runner.run(input);
    runs.push({ crash: result.crash, errors: result.errors, badIndices: result.badIndices });
    memory = Math.max(memory, result.memory);
    for (const bad of result.badIndices) {
      const known = badIndices.get(bad.line);
      if (!known || input.length < known.input.length) badIndices.set(bad.line, { ...bad, input });
    }
    return result;
  }

  await withTester(async (tester) => {
    let published = 0;
    let input = await tester.call("begin", TIME_LIMIT_MS);
    while (input !== undefined) {
      const { ending, output, ms, strayFile } = await run(input);
      input = await tester.call("record", { ending, output, ms, strayFile });
      if (input !== undefined && performance.now() - published < REPORT_EVERY_MS) continue;
      await publish(await tester.call("report"));
      published = performance.now();
    }
  }, signal).finally(runner.close);
}

export async function runTests(source: string): Promise<void> {
  if (running.peek()) return;
  controller = new AbortController();
  const { signal } = controller;
  let state: Trial = {
    source,
    stage: "loading",
    diagnostics: [],
    faults: [],
    badIndices: [],
    memory: 0,
  };
  const show: Show = (change) => {
    state = { ...state, ...change };
    if (!signal.aborted) latest.value = state;
  };
  show({});
  try {
    const compiler = await loadCompiler(signal, (downloaded) => show({ downloaded }));
    show({ stage: "compiling" });
    const { wasm, diagnostics } = await compiler.compile(source);
    show({ stage: wasm ? "testing" : "not-compiled", diagnostics });
    if (!wasm) return;
    await test(await WebAssembly.compile(wasm), compiler, signal, show);
    show({ stage: "finished" });
  } catch (error) {
    show({ stage: "failed", error });
  }
}

/** Keeps what has been found so far. */
export function stopTests(): void {
  const state = latest.peek();
  if (!state || !running.peek()) return;
  controller?.abort();
  latest.value = state.report && { ...state, stage: "stopped" };
}
