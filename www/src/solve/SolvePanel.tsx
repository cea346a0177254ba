import { writeMoves } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Alternative, remedy } from "../state/alternatives";
import { doc, draft, edit, fault, puzzle } from "../state/document";
import { replay } from "../state/replay";
import { search, show, solve, stop, unshown } from "../state/search";
import { requestPlay, tab } from "../state/view";
import { Button } from "../ui/Button";
import { type BoardControl, faultMarks, useBoard } from "../ui/board/control";
import { CopyButton } from "../ui/CopyButton";
import { openCheck, openPaste } from "../ui/dialog-registry";
import { Fold } from "../ui/fields";
import { icons } from "../ui/icons";
import { toast } from "../ui/notices";
import { replayKey } from "../ui/replay/keys";
import { MoveList } from "../ui/replay/MoveList";
import { ReplayBar } from "../ui/replay/ReplayBar";
import { errorText } from "../ui/text/errors";
import { Remedies } from "./edit/Remedies";
import { RulesFold } from "./edit/RulesFold";
import "./solve.css";
import { t } from "./strings";
import { alternativeText, restingStatus, type Status, searchStatus } from "./wording";

function explainTap(): void {
  const run = (): void => {
    tab.value = "edit";
  };
  toast(t.tapHint, { action: { label: t.tapAction, run } });
}

const control: BoardControl = {
  playback: replay,
  look: () => ({ arrow: "next", marks: faultMarks() }),
  tap: () => replay.timeline.peek().moves.length === 0 && explainTap(),
  shortcut: (event) => replayKey(replay, event),
  Dock: () => <ReplayBar playback={replay} />,
};

function currentStatus(): Status {
  if (fault.value) return { headline: t.invalid, detail: errorText(fault.value), tone: "bad" };
  if (search.value) return searchStatus(search.value);
  return restingStatus(doc.value, replay.timeline.value);
}

function Verdict(): JSX.Element {
  const { headline, detail, tone = "" } = currentStatus();
  const running = search.value?.running ?? false;
  const settled = search.value?.answer?.finished || replay.timeline.value.moves.length > 0;

  return (
    <div class="verdict">
      <Button
        kind={running || settled ? undefined : "primary"}
        class={running ? "solve-button busy" : "solve-button"}
        icon={running ? icons.stop : icons.spark}
        disabled={!puzzle.value}
        onClick={running ? stop : solve}
      >
        {running ? t.stop : t.solve}
      </Button>
      {/* The count of positions changes many times a second, which is too much to read aloud. */}
      <div role="status">
        <p class={`verdict-headline ${tone}`}>{headline}</p>
        <p class="verdict-detail muted" aria-hidden={running && !search.value?.answer?.finished}>
          {detail}
        </p>
      </div>
    </div>
  );
}

function AlternativeNote({ alternative }: { alternative: Alternative }): JSX.Element {
  const solved = alternative.answer?.status === "solved";
  const text = alternativeText(draft.value, alternative);
  const ref = useRef<HTMLDivElement>(null);
  // On a phone it would appear below the screen's edge.
  useEffect(() => {
    if (solved) ref.current?.scrollIntoView({ block: "nearest" });
  }, [solved]);

  function apply(): void {
    edit({ limit: undefined, ...remedy(draft.peek(), alternative) });
    solve();
    scrollTo({ top: 0 });
  }

  return (
    <div ref={ref} class={solved ? "alternative note good" : "alternative note"}>
      <p aria-live="polite" aria-busy={alternative.running}>
        {text}
      </p>
      {solved && (
        <Button class="small" onClick={apply}>
          {t.apply[alternative.kind]}
        </Button>
      )}
    </div>
  );
}

function Alternatives(): JSX.Element {
  const found = search.value?.error ? [] : (search.value?.alternatives ?? []);
  return (
    <>
      {found.map((alternative) => (
        <AlternativeNote key={alternative.kind} alternative={alternative} />
      ))}
    </>
  );
}

function LatestAnswer(): JSX.Element | null {
  const moves = unshown.value;
  if (!moves) return null;
  return <Button onClick={() => show(moves)}>{t.showBest(moves.length)}</Button>;
}

/** Under contest rules, moves that clear the board may still not be the one right answer. */
function CheckGiven(): JSX.Element | null {
  const { moves } = doc.value;
  if (!moves?.length || search.value || draft.value.goal !== "exact") return null;
  return (
    <Button icon={icons.check} onClick={() => openCheck(writeMoves(moves))}>
      {t.checkGiven}
    </Button>
  );
}

function Output(): JSX.Element | null {
  const { moves } = replay.timeline.value;
  const none = search.value?.answer?.status === "unsolvable";
  if (moves.length === 0 && !none) return null;
  const text = none ? "-1\n" : writeMoves(moves);
  return (
    <Fold title={t.output} open={draft.value.goal === "exact"}>
      <div class="output note">
        <pre class="mono">{text}</pre>
        <CopyButton text={text} label={t.copyOutput} />
      </div>
    </Fold>
  );
}

function takeOver(): void {
  const from = puzzle.peek();
  const moves = replay.timeline.peek().moves.slice(0, replay.step.peek());
  if (from) requestPlay({ puzzle: from, moves });
}

export function SolvePanel(): JSX.Element {
  useBoard(control);
  useEffect(() => replay.pause, []);
  const hasMoves = replay.timeline.value.moves.length > 0;
  return (
    <div class="stack solve-panel">
      <Verdict />
      {fault.value && (
        <div class="row">
          <Remedies />
        </div>
      )}
      <Alternatives />
      {!hasMoves && !search.value && !fault.value && (
        <p class="hint">{t.intro(draft.value.verticalSwaps)}</p>
      )}
      {hasMoves && (
        <MoveList playback={replay} label={t.solution} contest={draft.value.goal === "exact"} />
      )}
      <LatestAnswer />
      <CheckGiven />
      {hasMoves && (
        <Button icon={icons.play} onClick={takeOver}>
          {t.takeOver}
        </Button>
      )}
      <Output />
      <RulesFold />
      <div class="panel-foot">
        <Button icon={icons.paste} onClick={() => openPaste()}>
          {t.paste}
        </Button>
        <Button icon={icons.check} onClick={() => openCheck()}>
          {t.check}
        </Button>
      </div>
    </div>
  );
}
