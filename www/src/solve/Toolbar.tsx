import type { JSX } from "preact";
import { storageFailed } from "../platform/storage";
import { isSaved } from "../state/boards";
import { doc, editing, puzzle, setEditing } from "../state/document";
import { replay } from "../state/replay";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialog-registry";
import { icons } from "../ui/icons";
import { save } from "../ui/saving";
import { t } from "./strings";

function share(): void {
  const { moves, title, picture, colours } = doc.peek();
  const valid = puzzle.peek();
  // The editor shows the board as it starts, wherever the replay stands.
  const step = editing.peek() ? 0 : replay.step.peek();
  const shared = valid && { puzzle: valid, ...(moves?.length && { moves, step }) };
  const running = replay.playing.peek();
  showDialog("share", {
    subject: {
      shared,
      timeline: replay.timeline.peek(),
      step,
      title,
      running,
      tiles: picture?.tiles,
      colours,
    },
  });
}

export function Toolbar(): JSX.Element {
  const saved = isSaved.value && !storageFailed.value;
  return (
    <div class="toolbar">
      <Button kind="quiet" icon={icons.open} onClick={() => showDialog("open", {})}>
        {t.open}
      </Button>
      <Button
        kind="quiet"
        icon={icons.edit}
        aria-pressed={editing.value}
        onClick={() => setEditing(!editing.peek())}
      >
        {t.edit}
      </Button>
      <Button kind="quiet" icon={saved ? icons.saved : icons.save} onClick={save}>
        {saved ? t.saved : t.save}
      </Button>
      <Button kind="quiet" icon={icons.boards} onClick={() => showDialog("boards", {})}>
        {t.myBoards}
      </Button>
      <Button kind="quiet" icon={icons.share} onClick={share}>
        {t.share}
      </Button>
    </div>
  );
}
