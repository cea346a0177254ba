import { type Puzzle, writeMoves } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Branch, Ideas, Tried } from "#internal";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { colourName } from "../../ui/text/game";
import { Board } from "./Board";
import { counted, t } from "./strings";
import { TreeView } from "./TreeView";
import { type Sight, SPEEDS, type Speed, watch } from "./watching";

function reason({ branch, line, depth }: Tried): string {
  const left = depth - line.length;
  if (branch.code === "too-few") return t.tooFew(colourName(branch.colour), branch.count);
  if (branch.code === "too-far") return t.tooFar(branch.needed, left);
  return t.reasons[branch.code](left);
}

function statusOf({ tried, progress }: Sight): string {
  if (progress.finished && !progress.answer) return t.exhausted;
  if (tried) return reason(tried);
  return progress.finished ? t.reasons.cleared(0) : t.pressStep;
}

/** The position that the move is tried from, and the one that it makes. */
function Boards({ puzzle, tried }: { puzzle: Puzzle; tried?: Tried }): JSX.Element {
  const line = tried?.line ?? [];
  const shared = { mode: "still", puzzle, moves: line } as const;
  return (
    <div class="learn-pair">
      <figure>
        <figcaption>{t.before}</figcaption>
        <Board {...shared} step={Math.max(0, line.length - 1)} />
      </figure>
      <figure>
        <figcaption>{t.after}</figcaption>
        <Board {...shared} step={line.length} />
      </figure>
    </div>
  );
}

function Line({ tried }: { tried?: Tried }): JSX.Element {
  const moves = tried ? writeMoves(tried.line).trimEnd().split("\n") : [];
  return (
    <div class="learn-line">
      <span class="muted">{t.line}</span>
      <ol aria-label={t.line}>
        {Array.from({ length: tried?.depth ?? 1 }, (_, index) => (
          <li key={index} class={moves[index] ? "mono" : "mono untried"}>
            {moves[index] ?? "…"}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Legend({ tally }: Pick<Sight, "tally">): JSX.Element {
  const codes = Object.keys(t.branches) as Branch["code"][];
  return (
    <ul class="learn-legend">
      {codes
        .filter((code) => tally[code])
        .map((code) => (
          <li key={code} data-branch={code}>
            {t.branches[code]} <b>{counted(tally[code] ?? 0)}</b>
          </li>
        ))}
    </ul>
  );
}

/** Steps or runs the search. It starts again whenever the puzzle or the ideas change. */
export function Watch({ puzzle, ideas }: { puzzle: Puzzle; ideas: Ideas }): JSX.Element {
  const [restarts, setRestarts] = useState(0);
  const [speed, setSpeed] = useState<Speed>("brisk");
  const watching = useMemo(() => watch(puzzle, ideas), [puzzle, ideas, restarts]);
  useEffect(() => watching.free, [watching]);
  const sight = watching.sight.value;
  const { running, progress, tried } = sight;

  function changeSpeed(chosen: Speed): void {
    setSpeed(chosen);
    if (running) watching.run(chosen);
  }

  return (
    <div class="learn-watch card">
      <div class="learn-controls">
        <Button icon={icons.forward} aria-disabled={progress.finished} onClick={watching.step}>
          {t.step}
        </Button>
        <Button
          kind="primary"
          icon={running ? icons.pause : icons.play}
          aria-disabled={progress.finished}
          onClick={() => (running ? watching.pause() : watching.run(speed))}
        >
          {running ? t.pause : t.run}
        </Button>
        <Button icon={icons.restart} onClick={() => setRestarts(restarts + 1)}>
          {t.restart}
        </Button>
        <Choice<Speed>
          bare
          label={t.speed}
          options={(Object.keys(SPEEDS) as Speed[]).map((value) => ({
            value,
            label: t.speeds[value],
          }))}
          value={speed}
          onChange={changeSpeed}
        />
      </div>
      <Boards puzzle={puzzle} tried={tried} />
      <div class="stack">
        <Line tried={tried} />
        <p
          class="learn-reason note"
          role="status"
          aria-busy={running}
          data-branch={tried?.branch.code}
        >
          {statusOf(sight)}
        </p>
        <TreeView tree={sight.tree} />
        <p>
          <b>{t.positions(counted(progress.positions))}</b>
        </p>
        <Legend tally={sight.tally} />
      </div>
    </div>
  );
}
