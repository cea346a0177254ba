import { batch } from "@preact/signals";
import type { SetEntry } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fullDraft } from "../../model/draft";
import { addBoards, type NamedBoard } from "../../state/boards";
import { openBoard } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { closeDialogs, type DialogProps } from "../../ui/dialogs";
import { Fold } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { reportSaving } from "../../ui/saving";
import { errorText } from "../../ui/text/errors";
import { Cover, Shelf } from "../boards/Shelf";
import { t } from "./strings";

function nameOf({ set, number }: SetEntry): string {
  return set ? `${set} ${number}` : t.setItem(number);
}

function open({ draft, name }: NamedBoard): void {
  batch(() => {
    openBoard({ draft, title: name });
    goToSolve();
    closeDialogs();
  });
}

function keepAll(list: NamedBoard[]): void {
  const { count, kept } = addBoards(list);
  reportSaving(kept, t.added(count));
}

/** The puzzles of a file that holds several, and why any of them cannot be played. */
export default function SetDialog({
  entries,
  onClose,
}: { entries: SetEntry[] } & DialogProps): JSX.Element {
  const skipped = entries.filter((entry) => entry.skipped);
  const playable = useMemo(
    () =>
      entries.flatMap((entry) =>
        entry.puzzle && entry.draft ? [{ name: nameOf(entry), draft: fullDraft(entry.draft) }] : [],
      ),
    [entries],
  );
  return (
    <Dialog wide title={t.setTitle(playable.length)} onClose={onClose}>
      {playable.length > 0 && (
        <div class="row">
          <Button icon={icons.boards} onClick={() => keepAll(playable)}>
            {t.keepAll}
          </Button>
        </div>
      )}
      {skipped.length > 0 && (
        <Fold title={t.skipped(skipped.length)} open={skipped.length <= 5 || playable.length === 0}>
          <ul class="skipped">
            {skipped.map((entry, index) => (
              <li key={index}>
                <strong>{nameOf(entry)}</strong> {errorText(entry.skipped)}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      <Shelf label={t.setTitle(playable.length)} items={playable} keyOf={(_, index) => index}>
        {(board) => (
          <>
            <Cover {...board} onOpen={() => open(board)} />
            <p class="hint">{board.name}</p>
          </>
        )}
      </Shelf>
    </Dialog>
  );
}
