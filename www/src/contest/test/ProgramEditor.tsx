import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../compiler/diagnostics";
import { createEditor } from "./editor-view";
import { badIndexText, crashText } from "./fault-text";
import {
  MOST_PROGRAM_LENGTH,
  openProgramFile,
  program,
  refuseLongProgram,
  wantedLine,
} from "./program";
import { t } from "./strings";
import { type Trial, trial } from "./trial";

/** The compiler's messages, and the lines at which runs went wrong. */
function marksOf({ diagnostics, faults, badIndices }: Trial): Diagnostic[] {
  const error = (message: string, line?: number): Diagnostic => ({
    severity: "error",
    message,
    line,
  });
  return [
    ...diagnostics,
    ...badIndices.map((bad) => error(badIndexText(bad), bad.line)),
    ...faults.flatMap(({ crash }) => (crash ? [error(crashText(crash), crash.line)] : [])),
  ];
}

export function ProgramEditor({ onRun }: { onRun(): void }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    const editor = createEditor(host.current, {
      text: program.peek(),
      mostLength: MOST_PROGRAM_LENGTH,
      onChange(text) {
        if (text !== program.peek()) program.update(() => text);
      },
      onTooLong: refuseLongProgram,
      onFile: openProgramFile,
      onRun,
    });
    wantedLine.value = undefined;
    // As text, so that reports which add no mark leave the editor alone.
    const marks = computed(() => JSON.stringify(trial.value ? marksOf(trial.value) : []));
    const stops = [
      effect(() => editor.setText(program.value)),
      effect(() => editor.setWords({ label: t.program, hint: t.programHint, help: t.editorKeys })),
      effect(() => {
        const list: Diagnostic[] = JSON.parse(marks.value);
        // After an edit their lines may be wrong, and the editor has been moving the old marks.
        if (list.length === 0 || trial.peek()?.source === program.peek()) editor.mark(list);
      }),
      effect(() => {
        if (wantedLine.value) editor.showLine(wantedLine.value.line);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      editor.destroy();
    };
  }, []);

  return <div class="editor mono" ref={host} />;
}
