import { signal } from "@preact/signals";
import { traps } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { puzzle } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { Choice } from "../../ui/fields";
import { AttemptView } from "./AttemptView";
import { type Attempt, createAttempt, inputText } from "./attempt";
import "./check.css";
import { t } from "./strings";
import { Traps } from "./Traps";

type Source = "own" | "traps";

// What was typed outlives the dialog, since a student closes it to look at the board.
const source = signal<Source>("own");
const trapAttempts = traps().map((trap) => ({
  name: trap.name,
  attempt: createAttempt(inputText(trap.puzzle)),
}));
const own = createAttempt("");
let lastBoard = "";

/** The student's own attempt. Its input follows the page's board when that has changed. */
function followBoard(output: string | undefined): Attempt {
  const present = puzzle.peek();
  const board = present ? inputText(present) : lastBoard;
  if (board !== lastBoard || output !== undefined) own.setInput(board);
  lastBoard = board;
  if (output !== undefined) {
    source.value = "own";
    own.setOutput(output);
    void own.check();
  }
  return own;
}

function stopAll(): void {
  for (const attempt of [own, ...trapAttempts.map((trap) => trap.attempt)]) attempt.stop();
}

interface Props {
  /** A program's output for the page's board, to be checked at once. */
  output?: string;
}

export default function Check({ output }: Props): JSX.Element {
  const [attempt] = useState(() => followBoard(output));
  useEffect(() => stopAll, []);
  return (
    <>
      <h2>{t.title}</h2>
      <Choice<Source>
        bare
        label={t.source}
        options={[
          { value: "own", label: t.own },
          { value: "traps", label: t.traps },
        ]}
        value={source.value}
        onChange={(value) => {
          source.value = value;
        }}
      />
      {source.value === "own" ? (
        <>
          <p class="muted">{t.ownIntro}</p>
          <AttemptView attempt={attempt} editable onLeave={goToSolve} />
        </>
      ) : (
        <Traps traps={trapAttempts} onLeave={goToSolve} />
      )}
    </>
  );
}
