import { batch } from "@preact/signals";
import { type Answer, solveAsync } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { layoutOf } from "../../draw/board";
import { stillTimeline } from "../../model/timeline";
import { t as solve } from "../../solve/strings";
import { reasonText } from "../../solve/wording";
import { goToSolve } from "../../state/navigation";
import { lastPlace, openFromSet, PANEL_COLOURS, placeInSet, type SetPuzzle } from "../../state/set";
import { Thumbnail } from "../../ui/board/Thumbnail";
import { closeDialogs } from "../../ui/dialogs";
import { t } from "./strings";

/** Published puzzles take about a millisecond. One that takes longer than this is not marked. */
const CHECK_MS = 200;
/** A picture leaves out the empty rows above these. */
const FEWEST_ROWS = 6;

/** The answers of a quick search, as they come. They show which puzzles are dead. */
function useAnswers(puzzles: SetPuzzle[]): Answer[] {
  const [answers, setAnswers] = useState<Answer[]>([]);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const check = async (): Promise<void> => {
      const found: Answer[] = [];
      for (const { puzzle } of puzzles) {
        found.push(await solveAsync(puzzle, { signal, timeLimitMs: CHECK_MS }));
        if (signal.aborted) return;
        setAnswers([...found]);
      }
    };
    // The list is of use without its marks, and Solve reports a solver that fails.
    check().catch(() => undefined);
    return () => controller.abort();
  }, [puzzles]);
  return answers;
}

function choose(place: number): void {
  batch(() => {
    openFromSet(place);
    goToSolve();
    closeDialogs();
  });
}

interface CardProps extends SetPuzzle {
  place: number;
  answer: Answer | undefined;
}

function Card({ name, entry, puzzle, draft, place, answer }: CardProps): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  const [timeline, look] = useMemo(() => {
    const rows = Math.max(FEWEST_ROWS, ...puzzle.columns.map((column) => column.length));
    const crop = { x: 0, width: puzzle.columns.length, rows };
    return [stillTimeline(draft.cells), { colours: PANEL_COLOURS, crop }] as const;
  }, [draft]);
  useEffect(() => {
    // The first card is in view anyway, and the top of the list with it.
    if (place === 0 || place !== lastPlace.peek()) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: "center" });
  }, []);
  const { width, height } = layoutOf(timeline, look);
  const moves = t.moves(draft.limit);
  return (
    <li>
      <button
        ref={ref}
        type="button"
        aria-label={t.openPuzzle(name, moves)}
        aria-current={place === placeInSet.value}
        onClick={() => choose(place)}
      >
        <span class="set-picture" style={{ "--shape": width / height }}>
          <Thumbnail timeline={timeline} look={look} />
        </span>
        <span>
          <strong>#{entry.number}</strong> · {moves}
        </span>
      </button>
      {answer?.status === "unsolvable" && (
        <p class="set-dead">{t.dead(reasonText(answer.reason) ?? "")}</p>
      )}
    </li>
  );
}

/** A card for each puzzle, which opens it. `start` is the first one's place in the file. */
export function SetCards({ puzzles, start }: { puzzles: SetPuzzle[]; start: number }): JSX.Element {
  const answers = useAnswers(puzzles);
  return (
    <>
      <ul class="set-cards">
        {puzzles.map((puzzle, index) => (
          <Card key={index} {...puzzle} place={start + index} answer={answers[index]} />
        ))}
      </ul>
      {answers.some(({ status }) => status === "unsolvable") && (
        <p class="hint set-note">{solve.noTricks}</p>
      )}
    </>
  );
}
