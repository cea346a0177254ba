import type { Level, LevelReport } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST } from "#internal";
import { IconButton } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { announce } from "../../ui/notices";
import { t as play } from "../strings";
import { type DraftLevel, withChange, withPlace } from "./draft";
import { changeDraft } from "./maker";
import { PuzzlePicture } from "./PuzzlePicture";
import { t } from "./strings";
import { LONGEST, TextField } from "./TextField";

interface Props {
  level: DraftLevel;
  index: number;
  count: number;
  report: LevelReport | undefined;
  onRemove(): void;
}

function ReportText({ report }: { report: LevelReport }): JSX.Element {
  const { status, finished, length, solutions, difficulty, duplicateOf } = report;
  const facts = [
    status === "winnable" && length !== undefined && t.shortest(length),
    status === "winnable" && solutions !== undefined && t.solutions(solutions),
    status === "winnable" && difficulty && play.difficulties[difficulty],
    !finished && t.unchecked,
  ];
  const faults = [
    status === "lost" && (length === undefined ? t.unsolvable : t.needsMore(length)),
    duplicateOf !== undefined && t.duplicate(duplicateOf + 1),
  ];
  return (
    <>
      {facts.map((fact) => fact && ` · ${fact}`)}
      <b class="play-fault">{faults.map((fault) => fault && ` · ${fault}`)}</b>
    </>
  );
}

/** One level of the pack in the making. */
export function LevelRow({ level, index, count, report, onRemove }: Props): JSX.Element {
  const { id, title, puzzle } = level;
  const number = index + 1;
  const [detailed, setDetailed] = useState(false);
  const focused = useRef<Element | null>(null);
  // A row that moves in the document loses the focus, so it takes it back.
  useLayoutEffect(() => {
    if (focused.current instanceof HTMLElement) focused.current.focus();
    focused.current = null;
  }, [index]);

  const change = (to: Partial<Level>): unknown => changeDraft((old) => withChange(old, id, to));

  function place(at: number): void {
    if (at < 0 || at >= count || at === index) return;
    focused.current = document.activeElement;
    changeDraft((old) => withPlace(old, id, at));
    announce(t.nowAt(title, at + 1));
  }

  return (
    <li class="play-level">
      <PuzzlePicture puzzle={puzzle} />
      <input
        type="text"
        aria-label={t.levelTitle(number)}
        placeholder={play.level(number)}
        maxLength={LONGEST.title}
        value={title}
        onInput={(event) => change({ title: event.currentTarget.value })}
      />
      <p class="hint">
        {play.level(number)} · {t.limitIs(puzzle.limit)}
        {report && <ReportText report={report} />}
      </p>
      <div class="play-level-tools">
        <IconButton
          icon={icons.up}
          label={t.earlier(number)}
          aria-disabled={index === 0}
          onClick={() => place(index - 1)}
        />
        <IconButton
          icon={icons.down}
          label={t.later(number)}
          aria-disabled={number === count}
          onClick={() => place(index + 1)}
        />
        <IconButton
          icon={icons.settings}
          label={t.details(number)}
          aria-expanded={detailed}
          onClick={() => setDetailed(!detailed)}
        />
        <IconButton icon={icons.trash} label={t.removeLevel(number)} onClick={onRemove} />
      </div>
      {detailed && (
        <div class="play-level-details">
          <Stepper
            label={t.place}
            value={number}
            min={1}
            max={count}
            onChange={(to) => place(to - 1)}
          />
          <Stepper
            label={t.limit}
            value={puzzle.limit}
            min={1}
            max={MOST.limit}
            none={{
              label: t.anyLimit,
              choose: () => change({ puzzle: { ...puzzle, limit: undefined } }),
            }}
            onChange={(limit) => change({ puzzle: { ...puzzle, limit } })}
          />
          <TextField
            label={t.chapter}
            value={level.chapter}
            onChange={(chapter) => change({ chapter })}
          />
          <TextField
            label={t.note}
            value={level.note}
            most={LONGEST.note}
            onChange={(note) => change({ note })}
          />
        </div>
      )}
    </li>
  );
}
