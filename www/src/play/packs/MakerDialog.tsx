import type { Level, Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleOf } from "../../model/draft";
import { isWorthKeeping } from "../../model/work";
import { boards } from "../../state/boards";
import { doc } from "../../state/document";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { announce } from "../../ui/notices";
import { isEmpty } from "../game/playthrough";
import { latestPuzzle } from "../game/saved";
import { t as play } from "../strings";
import { Checks, useVerifier } from "./Checks";
import { hasBoard, type PackDraft, withLevels, without } from "./draft";
import { LevelRow } from "./LevelRow";
import { changeDraft, insertLevel, openDraft, startNewDraft } from "./maker";
import { Publish } from "./Publish";
import "./packs.css";
import { RemovableList } from "./RemovableList";
import { t } from "./strings";
import { TextField } from "./TextField";

function AddButton({ levels, label }: { levels: Level[]; label: string }): JSX.Element {
  function add(): void {
    changeDraft((old) => withLevels(old, levels));
    announce(t.added(levels.length));
  }
  return (
    <Button icon={icons.plus} aria-disabled={levels.length === 0} onClick={add}>
      {label}
    </Button>
  );
}

function Sources({ draft }: { draft: PackDraft }): JSX.Element {
  const ifNew = (puzzle: Puzzle | undefined, title = ""): Level[] =>
    puzzle && !isEmpty(puzzle) && !hasBoard(draft, puzzle) ? [{ title, puzzle }] : [];
  const saved = boards.value.map(({ name, draft: board }) => ({ name, puzzle: puzzleOf(board) }));
  const fresh = saved.flatMap(({ name, puzzle }) => ifNew(puzzle, name));
  const unfit = saved.filter(({ puzzle }) => !puzzle || isEmpty(puzzle)).map(({ name }) => name);
  const { draft: inSolve, title } = doc.value;
  const played = latestPuzzle();
  return (
    <>
      <div class="row">
        <AddButton levels={fresh} label={t.addBoards(fresh.length)} />
        {isWorthKeeping(inSolve) && (
          <AddButton levels={ifNew(puzzleOf(inSolve), title)} label={t.addOpen} />
        )}
        {played && <AddButton levels={ifNew(played)} label={t.addPlayed} />}
      </div>
      {unfit.length > 0 && <p class="hint">{t.skipped(unfit)}</p>}
    </>
  );
}

interface Props extends DialogProps {
  /** Whether another draft was set aside to make way for this one. */
  setAside: boolean;
}

export default function MakerDialog({ setAside, onClose }: Props): JSX.Element {
  const draft = openDraft();
  const { length } = draft.levels;
  const verifier = useVerifier(draft);
  /** Counts the fresh starts. Each forgets the levels that could be put back into the last draft. */
  const [starts, setStarts] = useState(0);
  const change = (to: Partial<PackDraft>): void => changeDraft((old) => ({ ...old, ...to }));

  function startAnother(): void {
    startNewDraft();
    setStarts(starts + 1);
  }

  return (
    <Dialog title={t.make} wide onClose={onClose}>
      {(setAside || starts > 0) && (
        <p role="status" class="note good">
          {t.setAside}
        </p>
      )}
      <div class="play-fields">
        <TextField label={t.title} value={draft.title} onChange={(title) => change({ title })} />
        <TextField
          label={t.author}
          value={draft.author}
          onChange={(author) => change({ author })}
        />
      </div>
      <Sources draft={draft} />
      <RemovableList
        key={starts}
        label={t.levels}
        items={draft.levels}
        nameOf={({ title }, index) => title || play.level(index + 1)}
        remove={({ id }) => changeDraft((old) => without(old, id))}
        restore={insertLevel}
      >
        {(level, index, onRemove) => (
          <LevelRow
            key={level.id}
            {...{ level, index, onRemove }}
            count={length}
            report={verifier.run?.reports?.[index]}
          />
        )}
      </RemovableList>
      {length === 0 ? (
        <p class="note">{t.none}</p>
      ) : (
        <>
          <Checks {...verifier} />
          <Publish draft={draft} />
          <Button kind="quiet" icon={icons.plus} onClick={startAnother}>
            {t.startAnother}
          </Button>
        </>
      )}
    </Dialog>
  );
}
