// Choosing inputs means solving them, which would make the page stutter.

import { strToU8, zipSync } from "fflate";
import { initWithTester, Tester, type TestReport, testPackage } from "#internal";
import { serve } from "../remote";

let tester: Tester;

const functions = {
  async load(): Promise<void> {
    await initWithTester();
  },
  /** Gives the first input. */
  begin(timeLimitMs: number): string | undefined {
    tester = new Tester({ timeLimitMs });
    return tester.next();
  },
  /** Gives the next input, if there is one. */
  record(run: Parameters<Tester["record"]>[0]): string | undefined {
    tester.record(run);
    return tester.next();
  },
  report: (): TestReport => tester.report(),
  zip(options: Parameters<typeof testPackage>[0]): Blob {
    const files = testPackage(options).map(({ name, text }) => [name, strToU8(text)]);
    return new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
  },
};

export type TesterFunctions = typeof functions;

serve(functions);
