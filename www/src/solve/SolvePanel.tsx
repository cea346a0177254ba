import { writeMoves } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { togglePlaying } from "../board/replay-keys";
import { countBlocks } from "../model/draft";
import { isWorthKeeping, showsAnswer } from "../model/work";
import { doc, draft, fault, puzzle } from "../state/document";
import { go } from "../state/navigation";
import { replay } from "../state/replay";
import { search, showAnswer, solve, stop } from "../state/search";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { showDialog } from "../ui/dialog-registry";
import { Fold } from "../ui/fields";
import { icons } from "../ui/icons";
import { MoveList } from "../ui/replay/MoveList";
import { errorText } from "../ui/text/errors";
import { sentences } from "../ui/text/language";
import { Alternatives } from "./Alternatives";
import { Remedies } from "./edit/Remedies";
import { PictureNote } from "./PictureNote";
import { RulesButton } from "./Rules";
import "./solve.css";
import { t } from "./strings";
import { type Status, statusOf } from "./wording";

function currentStatus(): Status {
  if (fault.value) return { headline: t.invalid, detail: errorText(fault.value), tone: "bad" };
  return statusOf(doc.value, replay.timeline.value, search.value);
}

function SolveButton(): JSX.Element {
  const running = search.value?.running ?? false;
  const { answer, moves = [] } = doc.value;
  const settled = answer?.finished || moves.length > 0;

  // The button still has the focus when its answer starts to play, and Space must pause that.
  function steerReplay(event: KeyboardEvent): void {
    if (event.key !== " " || running || moves.length === 0) return;
    event.preventDefault();
    if (event.type === "keydown") togglePlaying(replay);
  }

  return (
    <Button
      kind={running || settled ? undefined : "primary"}
      class={running ? "solve-button busy" : "solve-button"}
      icon={running ? icons.stop : icons.spark}
      disabled={!puzzle.value}
      onClick={() => (running ? stop() : solve())}
      onKeyDown={steerReplay}
      onKeyUp={steerReplay}
    >
      {running ? t.stop : t.solve}
    </Button>
  );
}

function Headline(): JSX.Element {
  const { headline, detail, tone = "" } = currentStatus();
  const counting = search.value?.running && !doc.value.answer?.finished;
  return (
    <div role="status">
      <p class={`solve-headline ${tone}`}>{headline}</p>
      {/* The count of positions changes many times a second, which is too much to read aloud. */}
      <p class="solve-detail muted" aria-hidden={counting}>
        {detail}
      </p>
    </div>
  );
}

/** The way to an answer that is known but not shown, since other moves are. */
function OtherAnswer(): JSX.Element | null {
  const { answer } = doc.value;
  if (answer?.status !== "solved" || showsAnswer(doc.value)) return null;
  return <Button onClick={showAnswer}>{t.showAnswer(answer.moves.length)}</Button>;
}

/** The moves shown, or the proof that there are none, as a contest's program prints them. */
function ContestOutput(): JSX.Element | null {
  const { moves = [], answer } = doc.value;
  const isAnswer = showsAnswer(doc.value);
  if (moves.length === 0 && answer?.status !== "unsolvable") return null;
  const text = moves.length === 0 ? "-1\n" : writeMoves(moves);
  const check = (): void => go({ page: "contest" }, { kind: "output", text });
  return (
    <>
      {!isAnswer && (
        <Button icon={icons.check} onClick={check}>
          {t.checkGiven}
        </Button>
      )}
      <Fold title={isAnswer ? t.output : t.givenOutput} open={isAnswer}>
        <div class="output note">
          <pre class="mono">{text}</pre>
          <CopyButton text={text} label={t.copyOutput} />
        </div>
      </Fold>
    </>
  );
}

/** The rules in brief and, until the visitor has a board of their own, the ways to bring one. */
function Welcome(): JSX.Element {
  const rules = t.intro(draft.value.verticalSwaps);
  if (isWorthKeeping(draft.value)) return <p class="hint">{rules}</p>;
  return (
    <>
      <Button icon={icons.image} onClick={() => showDialog("picture", {})}>
        {t.fromPicture}
      </Button>
      <p class="hint">{sentences(rules, t.bringBoard)}</p>
    </>
  );
}

function playFromHere(): void {
  const from = puzzle.peek();
  const moves = replay.timeline.peek().moves.slice(0, replay.step.peek());
  if (from) go({ page: "play" }, { kind: "game", puzzle: from, moves });
}

/** From the end of an answer there is nothing left to play, so that game begins at the start. */
function PlayButton(): JSX.Element {
  const { moves, rests } = replay.timeline.value;
  const goesOn = moves.length > 0 && rests[replay.step.value]?.length !== 0;
  return (
    <Button icon={icons.play} onClick={playFromHere}>
      {goesOn ? t.playFromHere : t.playThis}
    </Button>
  );
}

export function SolvePanel(): JSX.Element {
  useEffect(() => replay.pause, []);
  const { moves = [], answer } = doc.value;
  const isContest = draft.value.goal === "exact";
  const playable =
    puzzle.value && countBlocks(draft.value.cells) > 0 && answer?.status !== "unsolvable";
  return (
    <div class="stack solve-panel">
      <div class="solve-row">
        <SolveButton />
        <Headline />
      </div>
      {fault.value && (
        <div class="row">
          <Remedies />
        </div>
      )}
      <PictureNote />
      <Alternatives />
      {moves.length === 0 && !answer && !search.value && !fault.value && <Welcome />}
      {moves.length > 0 && <MoveList playback={replay} label={t.solution} contest={isContest} />}
      <OtherAnswer />
      {playable && <PlayButton />}
      {isContest && <ContestOutput />}
      <RulesButton />
    </div>
  );
}
