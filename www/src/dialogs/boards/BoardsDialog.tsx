import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countBlocks } from "../../model/draft";
import { sameWork, workOf } from "../../model/work";
import { storageFailed } from "../../platform/storage";
import { download, pickFile } from "../../platform/transfer";
import { caption } from "../../solve/wording";
import { writeBackup } from "../../state/backup";
import {
  boards,
  isSaved,
  LONGEST_NAME,
  putBoard,
  removeBoard,
  renameBoard,
  type SavedBoard,
  savedVersion,
} from "../../state/boards";
import { type Doc, doc, openBoard } from "../../state/document";
import { go, goToSolve } from "../../state/navigation";
import { recent } from "../../state/recent";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { announce } from "../../ui/notices";
import { saveAsNew, suggestedName } from "../../ui/saving";
import { openFile } from "../open/open";
import { Cover, Shelf } from "./Shelf";
import { t } from "./strings";

/** A board that was deleted while the dialog has been open, and its place in the list shown. */
interface Deleted {
  board: SavedBoard;
  place: number;
}

function SaveForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = typed.trim() || suggestedName();
  const isCopy = savedVersion.value !== undefined;
  const isTwin = isSaved.value && name === savedVersion.value?.name;

  function submit(event: Event): void {
    event.preventDefault();
    if (isTwin) return;
    saveAsNew(name);
    setTyped("");
  }

  return (
    <form class="save-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={t.name}
        placeholder={suggestedName()}
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit" aria-disabled={isTwin}>
        {isCopy ? t.saveCopy : t.save}
      </Button>
    </form>
  );
}

function NameField({ board }: { board: SavedBoard }): JSX.Element {
  return (
    <input
      type="text"
      aria-label={t.rename(board.name)}
      maxLength={LONGEST_NAME}
      defaultValue={board.name}
      onChange={({ currentTarget: field }) => {
        field.value = field.value.trim() || board.name;
        renameBoard(board.id, field.value);
      }}
    />
  );
}

/** A deleted board keeps its place, with an Undo of its own, until the dialog closes. */
function SavedShelf({ onOpen }: { onOpen(board: Omit<Doc, "id">): void }): JSX.Element {
  const [deleted, setDeleted] = useState<Deleted[]>([]);
  const isLive = ({ id }: SavedBoard): boolean => boards.value.some((board) => board.id === id);
  const shown = deleted
    .filter(({ board }) => !isLive(board))
    .sort((a, b) => a.place - b.place)
    .reduce((list, { board, place }) => list.toSpliced(place, 0, board), boards.value);

  function toggle(board: SavedBoard, place: number): void {
    if (isLive(board)) {
      setDeleted([...deleted.filter((other) => other.board.id !== board.id), { board, place }]);
      removeBoard(board.id);
      announce(t.removed(board.name));
    } else putBoard(board, shown.slice(0, place).filter(isLive).length);
  }

  if (shown.length === 0) return <p class="note muted">{t.none}</p>;
  return (
    <Shelf label={t.list} items={shown} keyOf={({ id }) => id}>
      {(board, place) => (
        <>
          {isLive(board) ? (
            <>
              <Cover
                {...board}
                onOpen={() => onOpen({ ...workOf(board), title: board.name, savedAs: board.id })}
              />
              <NameField board={board} />
            </>
          ) : (
            <p class="shelf-deleted muted">{t.removed(board.name)}</p>
          )}
          <IconButton
            class="shelf-remove"
            icon={isLive(board) ? icons.trash : icons.undo}
            label={isLive(board) ? t.remove(board.name) : t.putBack(board.name)}
            onClick={() => toggle(board, place)}
          />
        </>
      )}
    </Shelf>
  );
}

function downloadBackup(): void {
  download("mayan-backup.json", new Blob([writeBackup()], { type: "application/json" }));
}

export default function BoardsDialog({ onClose }: DialogProps): JSX.Element {
  const elsewhere = [doc.value, ...boards.value];
  const earlier = recent.value.filter(
    (board) =>
      countBlocks(board.draft.cells) > 0 && !elsewhere.some((other) => sameWork(other, board)),
  );

  function open(board: Omit<Doc, "id">): void {
    openBoard(board);
    onClose();
    goToSolve();
  }

  function makePack(): void {
    onClose();
    go({ page: "play" }, { kind: "pack-maker" });
  }

  return (
    <Dialog wide title={t.title} onClose={onClose}>
      <SaveForm />
      <div class="boards-actions">
        <Button class="small" icon={icons.download} onClick={downloadBackup}>
          {t.backUp}
        </Button>
        <Button class="small" icon={icons.upload} onClick={async () => openFile(await pickFile())}>
          {t.restore}
        </Button>
        <Button
          class="small"
          icon={icons.boards}
          disabled={boards.value.length === 0}
          onClick={makePack}
        >
          {t.makePack}
        </Button>
      </div>
      <SavedShelf onOpen={open} />
      <p class={storageFailed.value ? "note warn" : "hint"}>
        {storageFailed.value ? t.notKept : t.backupHolds}
      </p>
      {earlier.length > 0 && (
        <>
          <h3>{t.recent}</h3>
          <Shelf label={t.recent} items={earlier} keyOf={({ id }) => id}>
            {(board) => {
              const name = board.title ?? caption(board.draft);
              return (
                <>
                  <Cover {...board} name={name} onOpen={() => open(board)} />
                  <p class="hint">{name}</p>
                </>
              );
            }}
          </Shelf>
        </>
      )}
    </Dialog>
  );
}
