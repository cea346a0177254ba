import type { Move, Puzzle, Verdict } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Look, layoutOf } from "../../draw/board";
import { timelineOf } from "../../model/timeline";
import { openShared } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { createPlayback, type Playback } from "../../state/playback";
import { Button, IconButton } from "../../ui/Button";
import { BoardView } from "../../ui/board/BoardView";
import { icons } from "../../ui/icons";
import { moveLine } from "./lines";
import { openingStep, sharedMoves, shownMoves } from "./parting";
import { t } from "./strings";

/** A program that loops can print far more lines than anyone reads. */
const MOST_LINES = 30;

/** Small inputs leave most rows empty. No block rises, so those above the first spare one are cut. */
function usualLook({ columns, rows = 7 }: Puzzle, verdict: Verdict | undefined): Partial<Look> {
  const pointedAt = verdict?.code === "illegal-move" ? verdict.move.y : 0;
  const highest = Math.max(2, pointedAt, ...columns.map((column) => column.length));
  const crop = { x: 0, width: columns.length, rows: Math.min(rows, highest + 1) };
  return { coordinates: true, numbers: true, arrow: "next", crop };
}

/** At the end of a wrong list, it rings the move that cannot be made or the blocks left over. */
function lookAt(
  playback: Playback,
  verdict: Verdict | undefined,
  usual: Partial<Look>,
): Partial<Look> {
  const { duration, rests, size } = playback.timeline.value;
  if (playback.time.value !== duration) return usual;
  const move = verdict?.code === "illegal-move" ? verdict.move : undefined;
  const onBoard = move && move.x < size.width && move.y < size.rows ? move : undefined;
  const cells = verdict?.code === "blocks-left" ? (rests.at(-1) ?? []) : onBoard ? [onBoard] : [];
  return { ...usual, arrow: onBoard, marks: cells.map(({ x, y }) => ({ x, y, kind: "fault" })) };
}

interface SideProps {
  label: string;
  puzzle: Puzzle;
  look: Partial<Look>;
  /** They are legal. */
  moves: Move[];
  /** What stands for a list without moves. */
  otherwise: string;
  verdict?: Verdict | undefined;
  /** The index of the move at which the sides part, and the class that marks it. */
  parting?: { index: number; mark: "wrong" | "right" } | undefined;
  step: number;
  onStep(step: number): void;
}

function Side(props: SideProps): JSX.Element {
  const { label, puzzle, look, moves, otherwise, verdict, parting, step, onStep } = props;
  // Each report of progress brings equal lists in new objects, which must not restart the replay.
  const control = useMemo(() => {
    const playback = createPlayback(timelineOf(puzzle, moves));
    playback.goTo(Math.min(step, moves.length));
    return { playback, look: () => lookAt(playback, verdict, look) };
  }, [JSON.stringify([puzzle, moves, verdict, look])]);

  useLayoutEffect(() => {
    const { playback } = control;
    const target = Math.min(step, moves.length);
    if (Math.abs(target - playback.step.peek()) > 1) playback.goTo(target);
    else playback.animateTo(target);
    return playback.pause;
  }, [control, step]);

  const { width, height } = layoutOf(control.playback.timeline.peek(), look);
  const lines = shownMoves(moves, verdict);
  return (
    <figure class="replays-side">
      <figcaption>{label}</figcaption>
      <div class="replays-board" style={{ aspectRatio: `${width} / ${height}` }}>
        <BoardView control={control} label={label} />
      </div>
      {lines.length === 0 ? (
        <p class="mono muted">{otherwise}</p>
      ) : (
        <ol class="replays-moves mono" aria-label={label}>
          {lines.slice(0, MOST_LINES).map((move, index) => (
            <li key={index}>
              <button
                type="button"
                class={index === parting?.index ? parting.mark : undefined}
                aria-current={index === step ? "step" : undefined}
                onClick={() => onStep(index)}
              >
                {moveLine(move)}
              </button>
            </li>
          ))}
          {lines.length > MOST_LINES && <li>…</li>}
        </ol>
      )}
    </figure>
  );
}

interface Props {
  puzzle: Puzzle;
  /** The printed moves, as far as they are legal. Nothing leaves that side out. */
  theirs: Move[] | undefined;
  verdict: Verdict | undefined;
  right: Move[];
  /** How much is known of the right output. */
  known?: "proved" | "best-so-far" | "nothing";
}

/** The printed moves beside the right ones, stepped together from the point where they part. */
export function Replays({ puzzle, theirs, verdict, right, known = "proved" }: Props): JSX.Element {
  const legal = theirs ?? [];
  const [chosen, setChosen] = useState<number>();
  const last = Math.max(legal.length, right.length);
  const isWrong = verdict !== undefined && verdict.code !== "accepted";
  const step = Math.min(last, chosen ?? (isWrong ? openingStep(legal, right) : 0));
  const shared = sharedMoves(legal, right);
  const parts = isWrong && shared < Math.min(shownMoves(legal, verdict).length, right.length);
  const common = { puzzle, look: usualLook(puzzle, verdict), step, onStep: setChosen };

  function openInSolve(): void {
    const moves = right.length > 0 ? right : legal;
    openShared({ puzzle, moves, step: Math.min(step, moves.length) }, "paste");
    goToSolve();
  }

  return (
    <div class="replays">
      <div class="replays-sides">
        {theirs && (
          <Side
            {...common}
            label={t.theirs}
            moves={theirs}
            verdict={verdict}
            otherwise={verdict?.code === "missed-answer" || !isWrong ? "-1" : t.noMoves}
            parting={parts ? { index: shared, mark: "wrong" } : undefined}
          />
        )}
        <Side
          {...common}
          label={known === "best-so-far" ? t.bestSoFar : t.right}
          moves={right}
          otherwise={known === "proved" ? "-1" : "?"}
          parting={parts ? { index: shared, mark: "right" } : undefined}
        />
      </div>
      <div class="row replays-controls">
        {last > 0 && (
          <>
            <IconButton
              icon={icons.back}
              label={t.previous}
              class={step === 0 ? "spent" : ""}
              onClick={() => setChosen(Math.max(0, step - 1))}
            />
            <span aria-live={chosen === undefined ? "off" : "polite"}>
              {parts && step === shared ? t.partsAt(step + 1) : t.afterMove(step)}
            </span>
            <IconButton
              icon={icons.forward}
              label={t.next}
              class={step === last ? "spent" : ""}
              onClick={() => setChosen(Math.min(last, step + 1))}
            />
          </>
        )}
        <Button kind="quiet" class="small" onClick={openInSolve}>
          {t.openInSolve}
        </Button>
      </div>
    </div>
  );
}
