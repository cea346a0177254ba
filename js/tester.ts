// The tester behind `mayan stress`, for the page. src/tester/texts.json has the words for its codes.

import { call, init } from "./module.js";
import type * as glue from "./wasm/mayan.js";

/**
 * Loads the module with the tester in it, in place of `init`. `Tester` and `testPackage` need it:
 * the usual module leaves them out, to keep a first visit light.
 */
export function initWithTester(): Promise<unknown> {
  return init(new URL("./wasm/tester_bg.wasm", import.meta.url));
}

/** How a run ended. A lack of memory, a trap and a status other than 0 are each a crash. */
export type Ending = "normal" | "crash" | "time-limit" | "output-limit";

/** What a program did with an input. */
export interface Run {
  ending: Ending;
  /** `mayan.out` if it wrote to that, or else its standard output; with any byte order mark. */
  output: string;
  ms: number;
  /** A file other than `mayan.in` and `mayan.out` that it opened or tried to. */
  strayFile?: string | undefined;
}

/** The judge that a package of tests is laid out for. */
export type Layout = "luogu" | "hydro" | "domjudge";

/**
 * One test of one program. It runs nothing itself: ask for an input, run it, record the run. It is
 * never freed, since its worker ends with the test.
 */
export class Tester {
  private readonly inner: glue.Tester;

  constructor({ seed = 1, timeLimitMs = 3000 }: { seed?: number; timeLimitMs?: number } = {}) {
    this.inner = call((wasm) => new wasm.Tester(seed, timeLimitMs));
  }

  /** The text for standard input and `mayan.in`, or undefined once the test is over. */
  next(): string | undefined {
    return this.inner.next();
  }

  /** Notes the run on the last input. Runs are numbered from 0, as a fault's `run` is. */
  record({ ending, output, ms, strayFile }: Run): void {
    this.inner.record(ending, output, ms, strayFile);
  }

  /** What is known so far. */
  report(): glue.TestReport {
    return this.inner.report();
  }
}

/** The files to zip for another judge: the same as `mayan stress --emit tests.zip` writes. */
export function testPackage(options: { seed?: number; layout?: Layout } = {}): glue.TestFile[] {
  return call((wasm) => wasm.testPackage(options.seed ?? 1, options.layout ?? "luogu"));
}

/** For each bug, a very small input with the right and the wrong outcome. */
export function pitfalls(): glue.Pitfall[] {
  return call((wasm) => wasm.pitfalls());
}
