import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { Fold } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { CompileTimeout, MOST_COMPILE_MS } from "../compiler";
import { DOWNLOAD_BYTES, DownloadFailed, NoCompiler } from "../compiler/download";
import { showTask } from "../task";
import { Answers } from "./Answers";
import { Diagnostics } from "./Diagnostics";
import { BadIndexCard, FaultCard } from "./FaultCards";
import { outcomeText } from "./fault-text";
import { program } from "./program";
import { t } from "./strings";
import { running, type Trial, trial } from "./trial";
import { megabytes } from "./units";

function headlineOf({ stage, downloaded, faults, badIndices }: Trial): [string, string?] {
  if (stage === "failed") return [t.cannotTest];
  if (stage === "not-compiled") return [t.compileError, "bad"];
  if (stage === "loading") return [downloaded === undefined ? t.starting : t.fetching];
  if (stage === "compiling") return [t.compiling];
  const outcome = faults[0]?.outcome ?? (badIndices.length > 0 ? "runtime-error" : undefined);
  if (outcome) return [outcomeText(outcome), "bad"];
  if (stage === "finished") return [outcomeText("accepted"), "good"];
  return [stage === "stopped" ? t.stopped : t.testing];
}

function failureText(error: unknown): string {
  if (error instanceof NoCompiler) return t.noCompiler;
  if (error instanceof DownloadFailed) return t.downloadFailed(error.message);
  if (error instanceof CompileTimeout) return t.compileTimeout(MOST_COMPILE_MS / 1000);
  return t.broke(error instanceof Error ? error.message : String(error));
}

function Progress({ trial: { downloaded, report } }: { trial: Trial }): JSX.Element {
  if (downloaded !== undefined) {
    return (
      <>
        <progress aria-label={t.progress} value={downloaded} max={DOWNLOAD_BYTES} />
        <p class="muted">{t.downloaded(megabytes(downloaded), megabytes(DOWNLOAD_BYTES))}</p>
      </>
    );
  }
  if (!report) return <progress key="unknown" aria-label={t.progress} />;
  return <progress aria-label={t.progress} value={report.tested} max={report.planned} />;
}

function Findings({ trial }: { trial: Trial }): JSX.Element {
  const { stage, error, diagnostics, faults, badIndices } = trial;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  return (
    <>
      {running.value && <Progress trial={trial} />}
      {trial.source !== program.value && <p class="note warn">{t.changed}</p>}
      {stage === "failed" && <p class="note warn">{failureText(error)}</p>}
      {error instanceof NoCompiler && (
        <div class="row">
          <Button icon={icons.download} onClick={() => showTask("package")}>
            {t.getTests}
          </Button>
        </div>
      )}
      {stage === "not-compiled" && <Diagnostics list={errors} />}
      {(trial.report || running.value) && <Answers trial={trial} />}
      {faults.map((fault, index) => (
        <FaultCard
          key={fault.cause ?? index}
          fault={fault}
          first={index === 0}
          scored={trial.report?.score !== undefined}
        />
      ))}
      {badIndices.length > 0 && <BadIndexCard list={badIndices} first={faults.length === 0} />}
      {warnings.length > 0 && (
        <Fold title={t.warnings(warnings.length)}>
          <Diagnostics list={warnings} />
        </Fold>
      )}
    </>
  );
}

export function VerdictPanel(): JSX.Element {
  const state = trial.value;
  const [headline, tone] = state ? headlineOf(state) : [];
  return (
    <section class="stack verdict" aria-label={t.verdict}>
      <div role="status">{headline ? <h2 class={tone}>{headline}</h2> : <p>{t.intro}</p>}</div>
      {state ? <Findings trial={state} /> : <Answers trial={undefined} />}
    </section>
  );
}
