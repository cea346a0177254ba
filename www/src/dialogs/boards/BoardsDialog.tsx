import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openFile } from "../../app/paste-and-drop";
import { countBlocks, type Draft, sameDraft } from "../../model/draft";
import { storageFailed } from "../../platform/storage";
import { download, pickFile } from "../../platform/transfer";
import { recent } from "../../state/autosave";
import {
  addBoards,
  boards,
  exportBoards,
  LONGEST_NAME,
  removeBoard,
  renameBoard,
  type SavedBoard,
} from "../../state/boards";
import { doc, openDraft } from "../../state/document";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { openPackMaker } from "../../ui/dialog-registry";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { Cover, describeDraft, Shelf } from "./Shelf";
import { t } from "./strings";

function SaveForm(): JSX.Element {
  const [typed, setTyped] = useState(doc.peek().title ?? "");
  const usual = t.defaultName(boards.value.length + 1);

  function save(event: Event): void {
    event.preventDefault();
    const name = typed.trim() || usual;
    toast(addBoards([{ name, draft: doc.peek().draft }]) > 0 ? t.saved(name) : t.alreadySaved);
    setTyped("");
  }

  return (
    <form class="save-form" onSubmit={save}>
      <input
        type="text"
        aria-label={t.name}
        placeholder={usual}
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit">
        {t.save}
      </Button>
    </form>
  );
}

function Caption({ board }: { board: SavedBoard }): JSX.Element {
  function remove(): void {
    toast(t.removed(board.name), { action: { label: t.undo, run: removeBoard(board) } });
  }

  return (
    <>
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
      <IconButton
        class="shelf-remove"
        icon={icons.trash}
        label={t.remove(board.name)}
        onClick={remove}
      />
    </>
  );
}

function exportAll(): void {
  download("mayan-boards.json", new Blob([exportBoards()], { type: "application/json" }));
}

export default function LibraryDialog({ onClose }: DialogProps): JSX.Element {
  const earlier = recent.value.filter(
    ({ draft }) => countBlocks(draft.cells) > 0 && !sameDraft(draft, doc.value.draft),
  );

  function open(draft: Draft, title: string | undefined): void {
    openDraft(draft, title);
    onClose();
  }

  return (
    <Dialog wide title={t.title} onClose={onClose}>
      <SaveForm />
      {storageFailed.value && <p class="note warn">{t.notKept}</p>}
      {boards.value.length === 0 ? (
        <p class="note muted">{t.none}</p>
      ) : (
        <Shelf label={t.list} items={boards.value} keyOf={({ id }) => id}>
          {(board) => (
            <>
              <Cover {...board} onOpen={() => open(board.draft, board.name)} />
              <Caption board={board} />
            </>
          )}
        </Shelf>
      )}
      <div class="row">
        <Button icon={icons.download} disabled={boards.value.length === 0} onClick={exportAll}>
          {t.export}
        </Button>
        <Button icon={icons.upload} onClick={async () => openFile(await pickFile())}>
          {t.import}
        </Button>
        <Button icon={icons.boards} disabled={boards.value.length === 0} onClick={openPackMaker}>
          {t.makePack}
        </Button>
      </div>
      {earlier.length > 0 && (
        <>
          <h3>{t.recent}</h3>
          <Shelf label={t.recent} items={earlier} keyOf={({ id }) => id}>
            {({ draft, title }) => (
              <>
                <Cover
                  draft={draft}
                  name={title ?? describeDraft(draft)}
                  onOpen={() => open(draft, title)}
                />
                <p class="hint">{title ?? describeDraft(draft)}</p>
              </>
            )}
          </Shelf>
        </>
      )}
    </Dialog>
  );
}
