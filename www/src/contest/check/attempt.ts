// An input, what a program printed for it, and what the check found. It has no DOM.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type CheckReport, checkAsync, losses, type Puzzle, parse, write } from "mayan-puzzle";
import "../../ui/text/format-errors";

/** A contest input takes a few seconds at worst. This ends a search on a board too deep to prove. */
const TIME_LIMIT_MS = 60_000;

export interface Findings {
  puzzle: Puzzle;
  report: CheckReport;
}

export type Outcome = "passed" | "failed" | "open";

export interface Attempt {
  input: ReadonlySignal<string>;
  output: ReadonlySignal<string>;
  /** They are always about the present input and output. */
  findings: ReadonlySignal<Findings | undefined>;
  /** What was thrown, if the input cannot be read or the check cannot run. */
  error: ReadonlySignal<unknown>;
  running: ReadonlySignal<boolean>;
  outcome: ReadonlySignal<Outcome>;
  setInput(text: string): void;
  setOutput(text: string): void;
  check(): Promise<void>;
  /** Keeps what is known so far. */
  stop(): void;
}

/** The contest's text where that says everything about a puzzle, or else JSON. */
export function inputText(puzzle: Puzzle): string {
  const format = losses({ puzzle }, "contest").length === 0 ? "contest" : "json";
  return write({ puzzle }, format).trimEnd();
}

export function createAttempt(firstInput: string): Attempt {
  const input = signal(firstInput);
  const output = signal("");
  const findings = signal<Findings | undefined>(undefined);
  const error = signal<unknown>(undefined);
  const job = signal<AbortController | undefined>(undefined);

  function stop(): void {
    job.peek()?.abort();
    job.value = undefined;
  }

  function forget(): void {
    stop();
    findings.value = undefined;
    error.value = undefined;
  }

  function change(field: Signal<string>, text: string): void {
    if (text === field.peek()) return;
    batch(() => {
      forget();
      field.value = text;
    });
  }

  async function check(): Promise<void> {
    const own = new AbortController();
    const isCurrent = (): boolean => job.peek() === own;
    batch(() => {
      forget();
      job.value = own;
    });
    try {
      const { puzzle } = parse(input.peek());
      const show = (report: CheckReport): void => {
        if (isCurrent()) findings.value = { puzzle, report };
      };
      const options = { signal: own.signal, timeLimitMs: TIME_LIMIT_MS, onProgress: show };
      show(await checkAsync(puzzle, output.peek(), options));
    } catch (thrown) {
      if (isCurrent()) error.value = thrown;
    }
    if (isCurrent()) job.value = undefined;
  }

  return {
    input,
    output,
    findings,
    error,
    running: computed(() => job.value !== undefined),
    outcome: computed(() => {
      const code = findings.value?.report.verdict.code ?? "undecided";
      if (code === "undecided") return "open";
      return code === "accepted" ? "passed" : "failed";
    }),
    setInput: (text) => change(input, text),
    setOutput: (text) => change(output, text),
    check,
    stop,
  };
}
