// An input, what a program printed for it, and what the check found. It has no DOM.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type CheckReport, checkAsync, type Goal, type Puzzle } from "mayan-puzzle";

/** A contest input takes a few seconds at worst. This ends a search on a board too deep to prove. */
const TIME_LIMIT_MS = 60_000;

export type Outcome = "passed" | "failed" | "open";

export interface Attempt {
  /** What is judged, with its goal. Nothing while the input cannot be read. */
  puzzle: ReadonlySignal<Puzzle | undefined>;
  output: ReadonlySignal<string>;
  /** It is always about the present puzzle and output. */
  report: ReadonlySignal<CheckReport | undefined>;
  /** What was thrown, if the input cannot be read or the check cannot run. */
  error: ReadonlySignal<unknown>;
  running: ReadonlySignal<boolean>;
  outcome: ReadonlySignal<Outcome>;
  /** Overrules the input's own goal, until the input changes. */
  setGoal(goal: Goal): void;
  setOutput(text: string): void;
  check(): Promise<void>;
  /** Keeps what is known so far. */
  stop(): void;
}

interface Checked {
  /** The puzzle and output that it is about. */
  subject: string;
  report?: CheckReport;
  error?: unknown;
  job?: AbortController | undefined;
}

/** `read` gives the input's puzzle or throws. It runs again when a signal that it reads changes. */
export function createAttempt(read: () => Puzzle): Attempt {
  const input = computed<{ puzzle?: Puzzle; error?: unknown }>(() => {
    try {
      return { puzzle: read() };
    } catch (error) {
      return { error };
    }
  });
  const chosen = signal<{ goal: Goal; input: object } | undefined>(undefined);
  const output = signal("");
  const last = signal<Checked | undefined>(undefined);

  const puzzle = computed(() => {
    const { puzzle } = input.value;
    const goal = chosen.value?.input === input.value ? chosen.value.goal : undefined;
    return puzzle && goal ? { ...puzzle, goal } : puzzle;
  });
  const subject = computed(() => JSON.stringify([puzzle.value, output.value]));
  const checked = computed(() => (last.value?.subject === subject.value ? last.value : undefined));
  const report = computed(() => checked.value?.report);

  function stop(): void {
    const state = last.peek();
    state?.job?.abort();
    if (state?.job) last.value = { ...state, job: undefined };
  }

  async function check(): Promise<void> {
    stop();
    const judged = puzzle.peek();
    const job = judged && new AbortController();
    last.value = { subject: subject.peek(), job };
    if (!judged || !job) return;
    const show = (change: Partial<Checked>): void => {
      const state = last.peek();
      if (state?.job === job) last.value = { ...state, ...change };
    };
    // A search for an input or an output that has since been edited is of no use.
    const unwatch = checked.subscribe((state) => state || job.abort());
    try {
      const onProgress = (report: CheckReport): void => show({ report });
      const options = { signal: job.signal, timeLimitMs: TIME_LIMIT_MS, onProgress };
      show({ report: await checkAsync(judged, output.peek(), options), job: undefined });
    } catch (error) {
      show({ error: job.signal.aborted ? undefined : error, job: undefined });
    }
    unwatch();
  }

  return {
    puzzle,
    output,
    report,
    error: computed(() => checked.value && (input.value.error ?? checked.value.error)),
    running: computed(() => checked.value?.job !== undefined),
    outcome: computed(() => {
      if (report.value?.whiteSpace) return "failed";
      const code = report.value?.verdict.code ?? "undecided";
      if (code === "undecided") return "open";
      return code === "accepted" ? "passed" : "failed";
    }),
    setGoal(goal) {
      const wasChecked = checked.peek() !== undefined;
      batch(() => {
        chosen.value = { goal, input: input.peek() };
        if (wasChecked) void check();
      });
    },
    setOutput(text) {
      output.value = text;
    },
    check,
    stop,
  };
}
