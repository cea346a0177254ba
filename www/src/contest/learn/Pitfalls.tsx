import { MayanError, type Move, type Puzzle, simulate } from "mayan-puzzle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pitfall, pitfalls } from "#internal";
import { Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { causeText } from "../explain/causes";
import { Board } from "./Board";
import { t } from "./strings";

/** The moves before the first that cannot be made. */
function legalPart(puzzle: Puzzle, moves: Move[]): Move[] {
  try {
    simulate(puzzle, moves);
    return moves;
  } catch (error) {
    if (!(error instanceof MayanError)) throw error;
    return moves.slice(0, error.index);
  }
}

/** The first board that the faulty program has wrong, and after how many moves. */
function misbelief({ puzzle, moves, expectedMoves, believed }: Pitfall): {
  step: number;
  cells?: number[][];
} {
  const { steps } = simulate(puzzle, legalPart(puzzle, moves.length > 0 ? moves : expectedMoves));
  const real = [puzzle.columns, ...steps.map(({ columns }) => columns)];
  const step = real.findIndex(
    (columns, at) => believed[at] && JSON.stringify(believed[at]) !== JSON.stringify(columns),
  );
  const rows = Math.max(2, ...(believed[step] ?? []).map(({ length }) => length));
  const cells = believed[step]?.map((column) =>
    Array.from({ length: rows }, (_, y) => column[y] ?? 0),
  );
  return { step, cells };
}

function Outcomes({ pitfall }: { pitfall: Pitfall }): JSX.Element {
  const { puzzle, input, expected, output, expectedMoves } = pitfall;
  const legal = legalPart(puzzle, pitfall.moves);
  const { step, cells } = misbelief(pitfall);
  const shown = { puzzle, coordinates: true, numbers: true };
  const replay = (moves: Move[]): JSX.Element => (
    <Board {...shown} mode={moves.length > 0 ? "replay" : "still"} moves={moves} />
  );
  return (
    <div class="learn-pitfall">
      <div class="card stack">
        <h4>{t.input}</h4>
        <Board {...shown} mode="play" />
        <pre class="mono">{input}</pre>
      </div>
      <div class="note good stack">
        <h4>{t.right}</h4>
        {replay(expectedMoves)}
        <pre class="mono">{expected}</pre>
      </div>
      <div class="note bad stack">
        <h4>{t.wrong}</h4>
        {(legal.length > 0 || !cells) && replay(legal)}
        {cells && (
          <>
            <p>{t.believes(step)}</p>
            <Board {...shown} mode="still" puzzle={{ cells }} />
          </>
        )}
        <pre class="mono">{output}</pre>
        {legal.length < pitfall.moves.length && <p>{t.illegal(legal.length + 1)}</p>}
      </div>
    </div>
  );
}

function Entry({ pitfall, asked }: { pitfall: Pitfall; asked: boolean }): JSX.Element {
  const [open, setOpen] = useState(asked);
  const { title, remedy } = causeText(pitfall.bug);
  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{title}</span>
        <span class="muted" />
        <Icon path={icons.forward} />
      </summary>
      {open && (
        <div class="stack">
          <p>{remedy}</p>
          <Outcomes pitfall={pitfall} />
        </div>
      )}
    </details>
  );
}

/** Every known mistake, or with `only` the one of that code. */
export function Pitfalls({ only }: { only?: string }): JSX.Element {
  const [all] = useState(pitfalls);
  return (
    <div class="stack">
      {all
        .filter(({ bug }) => only === undefined || bug === only)
        .map((pitfall) => (
          <Entry key={pitfall.bug} pitfall={pitfall} asked={only !== undefined} />
        ))}
    </div>
  );
}
