import type { JSX } from "preact";
import { pickFile } from "../../platform/transfer";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { closeDialogs, type DialogProps, openDialog } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { campaign } from "../levels/campaign";
import LevelsDialog from "../levels/LevelsDialog";
import { PuzzlePicture } from "../levels/PuzzlePicture";
import {
  CAMPAIGN,
  isCleared,
  type Shelved,
  shelf,
  shelve,
  translated,
  unshelve,
} from "../levels/shelf";
import { openLevel, placeToResume } from "../levels/start";
import { t as levels } from "../levels/strings";
import { t as play } from "../strings";
import { draftOfPack } from "./draft";
import MakerDialog from "./MakerDialog";
import "./packs.css";
import { t } from "./strings";
import { refusePack, takePack } from "./take";
import { packDraft } from "./workbench";

/** Far more than the largest pack; a bigger file is refused unread. */
const MOST_MIB = 16;

async function openFile(): Promise<void> {
  const file = await pickFile(".json,application/json,text/plain");
  if (!file) return;
  if (file.size > MOST_MIB * 2 ** 20) return refusePack(t.tooLarge(MOST_MIB));
  const id = takePack(new Uint8Array(await file.arrayBuffer()));
  if (!id) return;
  openLevel(placeToResume(id));
  closeDialogs();
}

function showMaker(): void {
  closeDialogs();
  openDialog(MakerDialog, {});
}

function PackRow({ id, pack }: Shelved): JSX.Element {
  const title = translated(pack, pack.title);
  const [first] = pack.levels;
  const progress = levels.progress(pack.levels.filter(isCleared).length, pack.levels.length);

  function show(): void {
    closeDialogs();
    openDialog(LevelsDialog, { id });
  }

  function edit(): void {
    const old = packDraft.peek();
    packDraft.update(() => draftOfPack(pack));
    showMaker();
    if (old.levels.length === 0) return;
    toast(t.replaced, {
      sticky: true,
      action: { label: t.putBack, run: () => packDraft.update(() => old) },
    });
  }

  function remove(): void {
    unshelve(id);
    toast(t.removed(title), { action: { label: t.putBack, run: () => shelve(pack, id) } });
  }

  return (
    <li class="play-pack">
      <button type="button" onClick={show}>
        {first && <PuzzlePicture puzzle={first.puzzle} />}
        <span>
          <b>{title}</b>
          {pack.author && <span class="muted">{levels.by(translated(pack, pack.author))}</span>}
          <span class="muted">{progress}</span>
        </span>
      </button>
      {id !== CAMPAIGN && (
        <>
          <IconButton icon={icons.edit} label={t.edit(title)} onClick={edit} />
          <IconButton icon={icons.trash} label={t.remove(title)} onClick={remove} />
        </>
      )}
    </li>
  );
}

export default function PacksDialog({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title={play.packs} onClose={onClose}>
      <p class="muted">{t.about}</p>
      <ul class="play-plain">
        {[{ id: CAMPAIGN, pack: campaign }, ...shelf.value].map((each) => (
          <PackRow key={each.id} {...each} />
        ))}
      </ul>
      <div class="play-buttons">
        <Button
          icon={icons.upload}
          onClick={() => openFile().catch(() => refusePack(t.unreadable))}
        >
          {t.openFile}
        </Button>
        <Button icon={icons.edit} onClick={showMaker}>
          {packDraft.value.levels.length > 0 ? t.resume : t.make}
        </Button>
      </div>
    </Dialog>
  );
}
