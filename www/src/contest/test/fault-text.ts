// A fault in words.

import type { Fault } from "#internal";
import { MOST_MEMORY } from "../compiler/commands";
import { causeText, featureText, whiteSpaceText } from "../explain/causes";
import { t as explain } from "../explain/strings";
import { verdictText } from "../explain/verdict-text";
import { MOST_OUTPUT_BYTES } from "../runner/limits";
import type { BadIndex, Crash } from "../runner/run";
import { t } from "./fault-strings";
import { type SeenFault, TIME_LIMIT_MS } from "./trial";

export function badIndexText({ index, array }: BadIndex): string {
  return t.badIndex(index, array);
}

export function crashText({ code, status = 0 }: Crash): string {
  if (code === "exit-status") return t.exitStatus(status);
  return code === "memory" ? t.memory(MOST_MEMORY / 2 ** 20) : t.crashes[code];
}

/** The verdict that a judge would give. */
export function outcomeText(outcome: Fault["outcome"]): string {
  switch (outcome) {
    case "accepted":
      return explain.accepted;
    case "wrong-answer":
    case "output-limit":
      return explain.wrongAnswer;
    case "time-limit":
      return t.timeLimit;
    case "runtime-error":
      return t.runtimeError;
  }
}

/** What the failing inputs share, as a sentence. */
export function patternText({ features, always }: Fault): string | undefined {
  if (features.length === 0) return undefined;
  return (always ? t.failsWhenever : t.failsOnlyWhen)(features.map(featureText).join(t.and));
}

/** What happened on the fault's input. */
export function symptomText({ outcome, crash, whiteSpace, verdict }: SeenFault): string {
  if (crash && outcome === "runtime-error") return crashText(crash);
  if (outcome === "time-limit") return t.stillRunning(TIME_LIMIT_MS / 1000);
  if (outcome === "output-limit") return t.flood(MOST_OUTPUT_BYTES / 1024);
  if (whiteSpace) return explain.whiteSpace(whiteSpaceText(whiteSpace));
  return verdict ? verdictText(verdict) : "";
}

export function faultTitle(fault: SeenFault): string {
  if (fault.cause) return causeText(fault.cause).title;
  return (fault.crash ? undefined : patternText(fault)) ?? symptomText(fault);
}
