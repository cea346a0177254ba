// Verifies the pack in the making, and mends it by what was found.

import type { LevelReport } from "mayan-puzzle";
import { verifyPack } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { t as ui } from "../../ui/strings";
import { contentOf, easiestFirst, type PackDraft, packOfDraft, withShortestLimits } from "./draft";
import { changeDraft, openDraft } from "./maker";
import { packErrorText } from "./open";
import { t } from "./strings";

/** One run of the verifier. It is shown only while the levels are the ones that it was given. */
interface Run {
  content: string;
  job: AbortController;
  reports?: LevelReport[];
  error?: unknown;
  busy: boolean;
}

export interface Verifier {
  run: Run | undefined;
  start(): void;
}

export function useVerifier(draft: PackDraft): Verifier {
  const [latest, setLatest] = useState<Run>();
  const run = latest?.content === contentOf(draft) ? latest : undefined;
  const job = run?.job;
  useEffect(() => () => job?.abort(), [job]);

  function start(): void {
    const now = openDraft();
    const started: Run = { content: contentOf(now), job: new AbortController(), busy: true };
    const show = (news: Partial<Run>): void =>
      setLatest((old) => (old?.job === started.job ? { ...old, ...news } : old));
    setLatest(started);
    // It has no time limit: a hard level takes long, and Stop keeps what is known.
    verifyPack(packOfDraft(now, "-"), {
      signal: started.job.signal,
      timeLimitMs: Number.POSITIVE_INFINITY,
      onProgress: ({ levels }) => show({ reports: levels }),
    }).then(
      ({ levels }) => show({ reports: levels, busy: false }),
      (error: unknown) => show({ error, busy: false }),
    );
  }

  return { run, start };
}

function summaryOf(
  { reports = [], busy, error }: Run,
  count: number,
): { text: string; tone: string } {
  if (error) return { text: packErrorText(error), tone: "bad" };
  const done = reports.filter(({ finished }) => finished).length;
  if (busy) return { text: t.verifying(done, count), tone: "" };
  const lost = reports.filter(({ status }) => status === "lost").length;
  const twins = reports.filter(({ duplicateOf }) => duplicateOf !== undefined).length;
  if (lost + twins === 0 && done === count) return { text: t.allGood(done), tone: "good" };
  return { text: t.faults(lost, twins, count - done), tone: "warn" };
}

export function Checks({ run, start }: Verifier): JSX.Element {
  const summary = run && summaryOf(run, openDraft().levels.length);
  const reports = run?.busy ? undefined : run?.reports;

  function mend(how: typeof easiestFirst, said: string): void {
    if (!reports) return;
    const before = openDraft();
    changeDraft((old) => how(old, reports));
    const after = openDraft();
    const action = { label: ui.undo, run: () => changeDraft(() => before) };
    // After another change, Undo would take that away too.
    toast(said, { action, holds: () => openDraft() === after });
    start();
  }

  return (
    <>
      <div class="row">
        <Button
          icon={run?.busy ? icons.stop : icons.check}
          onClick={() => (run?.busy ? run.job.abort() : start())}
        >
          {run?.busy ? t.stop : t.verify}
        </Button>
        {run && (
          <>
            <Button aria-disabled={!reports} onClick={() => mend(withShortestLimits, t.tightened)}>
              {t.tighten}
            </Button>
            <Button aria-disabled={!reports} onClick={() => mend(easiestFirst, t.sorted)}>
              {t.sort}
            </Button>
          </>
        )}
      </div>
      <p role="status" aria-busy={run?.busy} class={summary ? `note ${summary.tone}` : "sr-only"}>
        {summary?.text}
      </p>
    </>
  );
}
