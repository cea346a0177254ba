// Testing a program: the editor, and the verdict beside or under it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pickFile } from "../../platform/transfer";
import { reducedMotion } from "../../state/settings";
import { Button } from "../../ui/Button";
import { Fold } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { DOWNLOAD_BYTES, isDownloaded, NOTICES, NoCompiler } from "../compiler/download";
import { ProgramEditor } from "./ProgramEditor";
import { openProgramFile, program } from "./program";
import { t } from "./strings";
import "./test.css";
import { running, runTests, stopTests, trial } from "./trial";
import { megabytes } from "./units";
import { VerdictPanel } from "./VerdictPanel";

async function chooseFile(): Promise<void> {
  const file = await pickFile(".cpp,.cc,.cxx,.c,.txt");
  if (file) await openProgramFile(file);
}

export default function TestProgram(): JSX.Element {
  const actions = useRef<HTMLDivElement>(null);
  const [isKept, setKept] = useState(true);
  const stage = trial.value?.stage;
  const hasCompiler = !(trial.value?.error instanceof NoCompiler);
  useEffect(() => void isDownloaded().then(setKept), [stage]);

  function run(): void {
    if (program.peek().trim() === "") {
      toast(t.noProgram);
      return;
    }
    void runTests(program.peek());
    // In one column, the verdict begins below the fold.
    const row = actions.current;
    if (row?.parentElement && getComputedStyle(row.parentElement).position !== "sticky") {
      const behavior = reducedMotion.peek() ? "auto" : "smooth";
      requestAnimationFrame(() => row.scrollIntoView({ behavior }));
    }
  }

  return (
    <div class={stage ? "test begun" : "test"}>
      <div class="test-program">
        <ProgramEditor onRun={run} />
        <div class="row test-actions" ref={actions}>
          {/* One button for both, so that it keeps the keyboard's focus. */}
          <Button
            kind={running.value ? undefined : "primary"}
            icon={running.value ? icons.stop : icons.play}
            onClick={({ detail }) => detail < 2 && (running.peek() ? stopTests() : run())}
          >
            {running.value ? (stage === "loading" ? t.cancel : t.stop) : t.run}
          </Button>
          <Button icon={icons.upload} onClick={chooseFile}>
            {t.openFile}
          </Button>
        </div>
        <p class="hint">
          {t.staysHere} {!isKept && hasCompiler && t.firstUse(megabytes(DOWNLOAD_BYTES))}
        </p>
      </div>
      <div class="stack test-results">
        <VerdictPanel />
        <Fold title={t.differences}>
          <ul class="differences">
            {t.differenceList.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
          {hasCompiler && (
            <a href={NOTICES} target="_blank" rel="noopener">
              {t.licences}
            </a>
          )}
        </Fold>
      </div>
    </div>
  );
}
