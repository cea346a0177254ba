import { type Answer, type Puzzle, solveAsync } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Ideas, PlainProgress } from "#internal";
import { sameMoves } from "../../model/work";
import { Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { errorText } from "../../ui/text/errors";
import { combinations, count, MOST_POSITIONS, SOUND_IDEAS } from "./counting";
import { counted, t } from "./strings";

const SOLVER_TIME_LIMIT_MS = 10_000;

interface Counts {
  /** By combination. */
  plain: (PlainProgress | undefined)[];
  solver?: Answer;
  error?: unknown;
}

function useCounts(puzzle: Puzzle, sets: Ideas[]): Counts {
  const blank = useMemo<Counts>(() => ({ plain: sets.map(() => undefined) }), [puzzle, sets]);
  const [latest, setLatest] = useState({ of: blank, counts: blank });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let counts = blank;
    const update = (change: Partial<Counts>): void => {
      counts = { ...counts, ...change };
      if (!signal.aborted) setLatest({ of: blank, counts });
    };
    solveAsync(puzzle, { signal, timeLimitMs: SOLVER_TIME_LIMIT_MS }).then(
      (solver) => update({ solver }),
      (error) => update({ error }),
    );
    (async () => {
      // The sets with the most ideas finish soonest.
      for (const [index, ideas] of [...sets.entries()].reverse()) {
        const report = (progress: PlainProgress): void =>
          update({ plain: counts.plain.with(index, progress) });
        await count(puzzle, ideas, signal, report);
      }
    })();
    return () => controller.abort();
  }, [blank]);
  return latest.of === blank ? latest.counts : blank;
}

function isWrong({ finished, answer }: PlainProgress, solver: Answer | undefined): boolean {
  if (!finished || !solver?.finished) return false;
  return (solver.status === "solved") !== Boolean(answer) || !sameMoves(answer, solver.moves);
}

interface BarProps {
  positions: number | undefined;
  most: number;
  remark?: string | false;
}

function Bar({ positions, most, remark }: BarProps): JSX.Element {
  const share = Math.log1p(positions ?? 0) / Math.log1p(most);
  return (
    <td class="learn-bar">
      <i style={{ width: `${100 * share}%` }} />
      <span>
        {positions === undefined ? "…" : counted(positions)} {remark && <em>{remark}</em>}
      </span>
    </td>
  );
}

/** The positions visited under each set of ideas, counted here and now. */
export function Chart({ puzzle, ideas }: { puzzle: Puzzle; ideas: Ideas }): JSX.Element {
  const sets = useMemo(() => combinations(ideas.equalSwaps), [ideas.equalSwaps]);
  const { plain, solver, error } = useCounts(puzzle, sets);
  const most = Math.max(10, solver?.nodes ?? 0, ...plain.map((each) => each?.positions ?? 0));
  const isChosen = (set: Ideas): boolean => SOUND_IDEAS.every((idea) => set[idea] === ideas[idea]);
  const remarkOn = (progress: PlainProgress): string | false =>
    progress.finished
      ? isWrong(progress, solver) && t.wrongAnswer
      : progress.positions >= MOST_POSITIONS && t.cutShort;

  return (
    <table class="learn-chart">
      <caption class="hint">{t.chartNote(counted(MOST_POSITIONS))}</caption>
      <thead>
        <tr>
          {SOUND_IDEAS.map((idea, index) => (
            <th key={idea} scope="col" title={t.ideas[idea][0]}>
              <span aria-hidden="true">{index + 1}</span>
              <span class="sr-only">{t.ideas[idea][0]}</span>
            </th>
          ))}
          <th scope="col">{t.visited}</th>
        </tr>
      </thead>
      <tbody>
        {sets.map((set, index) => (
          <tr key={index} aria-current={isChosen(set) || undefined}>
            {SOUND_IDEAS.map((idea) => (
              <td key={idea}>
                {set[idea] && <Icon path={icons.check} />}
                <span class="sr-only">{set[idea] ? t.on : t.off}</span>
              </td>
            ))}
            <Bar
              positions={plain[index]?.positions}
              most={most}
              remark={plain[index] && remarkOn(plain[index])}
            />
          </tr>
        ))}
        <tr class="learn-solver">
          <th scope="row" colSpan={SOUND_IDEAS.length}>
            {t.ourSolver}
          </th>
          <Bar
            positions={solver?.nodes}
            most={most}
            remark={error ? errorText(error) : solver?.finished === false && t.cutShort}
          />
        </tr>
      </tbody>
    </table>
  );
}
