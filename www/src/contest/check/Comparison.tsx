import type { Move, Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Look } from "../../draw/board";
import { type Timeline, timelineOf } from "../../model/timeline";
import { openShared } from "../../state/document";
import { createPlayback, type Playback } from "../../state/playback";
import { Button } from "../../ui/Button";
import { BoardView } from "../../ui/board/BoardView";
import type { BoardControl } from "../../ui/board/control";
import { Choice } from "../../ui/fields";
import { ReplayBar } from "../../ui/replay/ReplayBar";
import type { Findings } from "./attempt";
import { type Fault, faultOf } from "./fault";
import { moveLine } from "./lines";
import { t } from "./strings";

type Side = "theirs" | "right";

/** A program that loops can print far more lines than anyone reads. */
const MOST_LINES = 100;

function lookAt(playback: Playback, fault: Fault | undefined): Partial<Look> {
  const { stops, rests, size } = playback.timeline.value;
  const usual = { coordinates: true, numbers: true, arrow: "next" } as const;
  if (!fault || playback.time.value !== stops[fault.step]) return usual;
  const { move, leftOver, step } = fault;
  const onBoard = move && move.x < size.width && move.y < size.rows ? move : undefined;
  const cells = leftOver ? (rests[step] ?? []) : onBoard ? [onBoard] : [];
  return { ...usual, arrow: onBoard, marks: cells.map(({ x, y }) => ({ x, y, kind: "fault" })) };
}

/** The timeline of a list, which stays the same object while progress reports repeat the list. */
function useTimeline(puzzle: Puzzle, moves: Move[]): Timeline {
  return useMemo(() => timelineOf(puzzle, moves), [puzzle, JSON.stringify(moves)]);
}

function useControl(timeline: Timeline, fault?: Fault): BoardControl {
  return useMemo(() => {
    const playback = createPlayback(timeline);
    return { playback, look: () => lookAt(playback, fault) };
  }, [timeline, JSON.stringify(fault)]);
}

interface LinesProps {
  label: string;
  moves: Move[];
  /** What stands for a list without moves. */
  otherwise: string;
  /** The number of moves that can be played, and of those that have been. */
  legal: number;
  played: number;
  faulty?: Move | undefined;
  onPick(index: number): void;
}

function Lines({
  label,
  moves,
  otherwise,
  legal,
  played,
  faulty,
  onPick,
}: LinesProps): JSX.Element {
  if (moves.length === 0) return <p class="check-lines mono">{otherwise}</p>;
  return (
    <ol class="check-lines mono" aria-label={label}>
      {moves.slice(0, MOST_LINES).map((move, index) => (
        <li key={index}>
          <button
            type="button"
            class={move === faulty ? "check-failed" : undefined}
            disabled={index > legal}
            aria-current={index + 1 === played ? "step" : undefined}
            onClick={() => onPick(index)}
          >
            {moveLine(move)}
            {move === faulty && <span class="check-flag">{t.faultFlag}</span>}
          </button>
        </li>
      ))}
      {moves.length > MOST_LINES && <li>…</li>}
    </ol>
  );
}

interface Props {
  findings: Findings;
  onLeave(): void;
}

/** Plays the student's moves as far as the fault, with the right ones a click away. */
export function Comparison({ findings: { puzzle, report }, onLeave }: Props): JSX.Element {
  const { moves, legal, answer, verdict } = report;
  const fault = faultOf(report);
  const controls = {
    theirs: useControl(useTimeline(puzzle, moves.slice(0, legal)), fault),
    right: useControl(useTimeline(puzzle, answer.moves)),
  };
  const [side, setSide] = useState<Side>(moves.length > 0 ? "theirs" : "right");
  const [picked, setPicked] = useState<{ index?: number }>();
  const { playback } = controls[side];

  useLayoutEffect(() => {
    playback.goTo(picked?.index ?? 0);
    if (picked?.index !== undefined) playback.animateTo(picked.index + 1);
    else if (side === "theirs" && fault) playback.animateTo(fault.step);
    // Unasked, it would end on an empty board before anyone has read the verdict.
    else if (picked) playback.play();
    return () => playback.goTo(0);
  }, [playback, picked]);

  function show(wanted: Side, index?: number): void {
    setSide(wanted);
    setPicked({ index });
  }

  function openOnPage(): void {
    openShared(
      { puzzle, moves: playback.timeline.peek().moves, step: playback.step.peek() },
      "paste",
    );
    onLeave();
  }

  const rightLabel = answer.finished || answer.status !== "solved" ? t.right : t.bestSoFar;
  const saysNone =
    verdict.code === "missed-answer" ||
    (verdict.code === "accepted" && answer.status === "unsolvable");
  return (
    <div class="check-comparison">
      <div class="check-sides">
        <Choice<Side>
          bare
          label={t.replayOf}
          options={[
            { value: "theirs", label: t.theirs },
            { value: "right", label: rightLabel },
          ]}
          value={side}
          onChange={show}
        />
      </div>
      <div class="check-stage">
        <div class="check-board">
          <BoardView control={controls[side]} label={t.position} />
        </div>
        <ReplayBar playback={playback} />
      </div>
      <div class="check-lists">
        <Lines
          label={t.theirs}
          moves={moves}
          otherwise={saysNone ? "-1" : t.noMoves}
          legal={legal}
          played={controls.theirs.playback.step.value}
          faulty={fault?.move}
          onPick={(index) => show("theirs", index)}
        />
        <Lines
          label={rightLabel}
          moves={answer.moves}
          otherwise={{ solved: t.noMoves, unsolvable: "-1", unknown: "?" }[answer.status]}
          legal={answer.moves.length}
          played={controls.right.playback.step.value}
          onPick={(index) => show("right", index)}
        />
        <Button onClick={openOnPage}>{t.openOnPage}</Button>
      </div>
    </div>
  );
}
