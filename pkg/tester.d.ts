import type * as glue from "./wasm/mayan.js";
/**
 * Loads the module with the tester in it, in place of `init`. `Tester` and `testPackage` need it:
 * the usual module leaves them out, to keep a first visit light.
 */
export declare function initWithTester(): Promise<unknown>;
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
export declare class Tester {
    private readonly inner;
    constructor({ seed, timeLimitMs }?: {
        seed?: number;
        timeLimitMs?: number;
    });
    /** The text for standard input and `mayan.in`, or undefined once the test is over. */
    next(): string | undefined;
    /** Notes the run on the last input. Runs are numbered from 0, as a fault's `run` is. */
    record({ ending, output, ms, strayFile }: Run): void;
    /** What is known so far. */
    report(): glue.TestReport;
}
/** The files to zip for another judge: the same as `mayan stress --emit tests.zip` writes. */
export declare function testPackage(options?: {
    seed?: number;
    layout?: Layout;
}): glue.TestFile[];
/** For each bug, a very small input with the right and the wrong outcome. */
export declare function pitfalls(): glue.Pitfall[];
