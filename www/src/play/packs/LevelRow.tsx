import type { Level } from "mayan-puzzle";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST } from "../../model/draft";
import { IconButton } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { announce, toast } from "../../ui/notices";
import { PuzzlePicture } from "../levels/PuzzlePicture";
import { t as levels } from "../levels/strings";
import { t as play } from "../strings";
import { type DraftLevel, type Finding, withChange, withLevels, without, withPlace } from "./draft";
import { t } from "./strings";
import { LONGEST, TextField } from "./TextField";
import { packDraft } from "./workbench";

interface Props {
  level: DraftLevel;
  index: number;
  count: number;
  finding: Finding | undefined;
}

function FindingText({ finding }: { finding: Finding }): JSX.Element {
  const { status, finished, length, solutions, difficulty, duplicateOf } = finding;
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
export function LevelRow({ level, index, count, finding }: Props): JSX.Element {
  const { id, title, puzzle } = level;
  const number = index + 1;
  const [detailed, setDetailed] = useState(false);
  const ref = useRef<HTMLLIElement>(null);
  const focused = useRef<Element | null>(null);
  // A row that moves in the document loses the focus, so it takes it back.
  useLayoutEffect(() => {
    if (focused.current instanceof HTMLElement) focused.current.focus();
    focused.current = null;
  }, [index]);

  const change = (to: Partial<Level>): unknown =>
    packDraft.update((old) => withChange(old, id, to));

  function place(at: number): void {
    if (at < 0 || at >= count || at === index) return;
    focused.current = document.activeElement;
    packDraft.update((old) => withPlace(old, id, at));
    announce(t.nowAt(title, at + 1));
  }

  function remove(): void {
    const neighbour = ref.current?.nextElementSibling ?? ref.current?.previousElementSibling;
    neighbour?.querySelector("button")?.focus();
    packDraft.update((old) => without(old, id));
    const run = (): unknown =>
      packDraft.update((old) => {
        const grown = withLevels(old, [level]);
        return withPlace(grown, grown.levels.at(-1)?.id ?? id, index);
      });
    toast(t.removed(title || play.level(number)), { action: { label: t.putBack, run } });
  }

  return (
    <li ref={ref} class="play-level">
      <PuzzlePicture puzzle={puzzle} />
      <input
        type="text"
        aria-label={t.levelTitle(number)}
        placeholder={play.level(number)}
        maxLength={LONGEST.title}
        value={title}
        onInput={(event) => change({ title: event.currentTarget.value })}
      />
      <p class="muted play-small">
        {play.level(number)} · {t.limitIs(puzzle.limit)}
        {finding && <FindingText finding={finding} />}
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
        <IconButton icon={icons.trash} label={t.removeLevel(number)} onClick={remove} />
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
              label: levels.any,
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
