import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { addBoards } from "../../state/boards";
import {
  entryName,
  lastPlace,
  PANEL_COLOURS,
  type PuzzleSet,
  puzzleSet,
  type SetPuzzle,
} from "../../state/set";
import { Button, Icon } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Fold } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { reportSaving } from "../../ui/saving";
import { errorText } from "../../ui/text/errors";
import "./open.css";
import { SetCards } from "./SetCards";
import { t } from "./strings";

/** Each board is a canvas, and one set can hold thousands. */
const MOST_IN_SECTION = 48;

/** Neighbouring puzzles of one set. */
interface Section {
  name: string;
  /** The place of its first puzzle in the whole file. */
  start: number;
  puzzles: SetPuzzle[];
}

function sectionsOf(puzzles: SetPuzzle[]): Section[] {
  const sections: Section[] = [];
  for (const [start, puzzle] of puzzles.entries()) {
    const last = sections.at(-1);
    const fits = last?.name === puzzle.entry.set && last.puzzles.length < MOST_IN_SECTION;
    if (fits) last.puzzles.push(puzzle);
    else sections.push({ name: puzzle.entry.set, start, puzzles: [puzzle] });
  }
  return sections;
}

function SectionView({ name, start, puzzles }: Section): JSX.Element {
  const place = lastPlace.peek();
  const [open, setOpen] = useState(place >= start && place < start + puzzles.length);
  const numbers = new Set([puzzles[0], puzzles.at(-1)].map((each) => each?.entry.number));
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="set-name">{name || t.unnamedSet}</span>
        <span class="muted">#{[...numbers].join("–")}</span>
        <Icon path={icons.forward} />
      </summary>
      {open && <SetCards puzzles={puzzles} start={start} />}
    </details>
  );
}

function Skipped({ skipped, puzzles }: PuzzleSet): JSX.Element {
  return (
    <Fold title={t.skipped(skipped.length)} open={skipped.length <= 5 || puzzles.length === 0}>
      <ul class="set-skipped">
        {skipped.map((entry, index) => (
          <li key={index}>
            <strong>{entryName(entry)}</strong> {errorText(entry.skipped)}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function keepAll(puzzles: SetPuzzle[]): void {
  const boards = puzzles.map(({ name, draft }) => ({ name, draft, colours: PANEL_COLOURS }));
  const { count, kept } = addBoards(boards);
  reportSaving(kept, t.added(count));
}

/** The puzzles of the open file, and why any of them cannot be played. */
export default function SetDialog({ onClose }: DialogProps): JSX.Element | null {
  const set = puzzleSet.value;
  const sections = useMemo(() => sectionsOf(set?.puzzles ?? []), [set]);
  if (!set) return null;
  const { title, puzzles, skipped } = set;
  return (
    <Dialog wide title={t.setTitle(puzzles.length, title)} onClose={onClose}>
      <div class="stack">
        {sections.map((section) => (
          <SectionView key={section.start} {...section} />
        ))}
        {skipped.length > 0 && <Skipped {...set} />}
      </div>
      {puzzles.length > 0 && (
        <div class="row">
          <Button icon={icons.save} onClick={() => keepAll(puzzles)}>
            {t.keepAll}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
