// Checking one output by hand, which serves any language.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { goToSolve } from "../../state/navigation";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { AttemptView } from "./AttemptView";
import "./check.css";
import {
  board,
  inputText,
  own,
  ownInput,
  type Source,
  setOwnInput,
  showSource,
  source,
  stopChecks,
} from "./inputs";
import { t } from "./strings";
import { Traps } from "./Traps";

function OpenBoard(): JSX.Element {
  const puzzle = board.puzzle.value;
  if (puzzle) {
    return <AttemptView attempt={board} input={inputText(puzzle)} above={<p>{t.boardIntro}</p>} />;
  }
  return (
    <div class="stack">
      <p class="note bad" role="status">
        {t.invalidBoard}
      </p>
      <div class="row">
        <Button onClick={goToSolve}>{t.mendBoard}</Button>
      </div>
    </div>
  );
}

export function CheckOutput(): JSX.Element {
  useEffect(() => stopChecks, []);
  return (
    <>
      <div class="check-sources">
        <Choice<Source>
          bare
          label={t.source}
          options={[
            { value: "own", label: t.own },
            { value: "board", label: t.board },
            { value: "traps", label: t.traps },
          ]}
          value={source.value}
          onChange={showSource}
        />
      </div>
      {source.value === "own" && (
        <AttemptView
          attempt={own}
          input={ownInput.value}
          onInput={setOwnInput}
          above={<p>{t.ownIntro}</p>}
        />
      )}
      {source.value === "board" && <OpenBoard />}
      {source.value === "traps" && <Traps />}
    </>
  );
}
