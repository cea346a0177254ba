import type { Level, Pack } from "mayan-puzzle";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MOST } from "#internal";
import { pickFile } from "../../platform/transfer";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { language } from "../../ui/text/language";
import { showPackMaker, showPackMap } from "../dialogs";
import { isCleared } from "../game/progress";
import {
  type KeptPack,
  keptPacks,
  removePack,
  restorePack,
  TRIAL,
  translated,
} from "../levels/library";
import { levelToContinue } from "../levels/order";
import { goToLevel } from "../navigation";
import { dismissProblem } from "../problems";
import { t as play } from "../strings";
import {
  asideDrafts,
  editCopyOf,
  openDraft,
  removeDraft,
  restoreDraft,
  resumeDraft,
} from "./maker";
import { openPack, refusePack } from "./open";
import { PuzzlePicture } from "./PuzzlePicture";
import "./packs.css";
import { RemovableList } from "./RemovableList";
import { t } from "./strings";

async function openFile(): Promise<void> {
  const file = await pickFile(".json,application/json,text/plain");
  if (!file) return;
  // One byte past the limit is enough for the reader to refuse it.
  const bytes = await file.slice(0, MOST.text + 1).arrayBuffer();
  const id = openPack(new Uint8Array(bytes), { keep: true, greet: true });
  if (id) goToLevel(levelToContinue(id));
}

interface RowProps {
  title: string;
  first: Level | undefined;
  facts: (string | false | undefined)[];
  onOpen(): void;
  children: ComponentChildren;
}

function Row({ title, first, facts, onOpen, children }: RowProps): JSX.Element {
  return (
    <li class="play-pack">
      <button type="button" onClick={onOpen}>
        {first && <PuzzlePicture puzzle={first.puzzle} />}
        <span>
          <b>{title}</b>
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </span>
      </button>
      {children}
    </li>
  );
}

function titleOf(pack: Pack): string {
  return translated(pack, pack.title);
}

/** What tells a pack from others of its title: which version it is, and when it came. */
function versionOf({ id, pack, added }: KeptPack): string | undefined {
  if (id === TRIAL) return t.trial;
  const versions = keptPacks().filter(
    (kept) => kept.id !== TRIAL && titleOf(kept.pack) === titleOf(pack),
  );
  if (versions.length < 2) return undefined;
  const number = versions.length - versions.findIndex((kept) => kept.id === id);
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = added && new Date(added).toLocaleString(language.value, format);
  return [t.version(number, versions.length), when].filter(Boolean).join(" · ");
}

export default function PacksDialog({ onClose }: DialogProps): JSX.Element {
  useEffect(() => dismissProblem, []);

  function make(setAside: boolean): void {
    onClose();
    showPackMaker(setAside);
  }

  return (
    <Dialog title={t.packs} onClose={onClose}>
      <p class="muted">{t.about}</p>
      <div class="play-buttons">
        <Button
          icon={icons.upload}
          onClick={() => openFile().catch(() => refusePack(t.unreadable))}
        >
          {t.openFile}
        </Button>
        <Button icon={icons.edit} onClick={() => make(false)}>
          {openDraft().levels.length > 0 ? t.resume : t.make}
        </Button>
      </div>
      <RemovableList
        label={t.packs}
        items={keptPacks()}
        nameOf={({ pack }) => titleOf(pack)}
        remove={({ id }) => removePack(id)}
        restore={restorePack}
      >
        {(kept, _, onRemove) => {
          const { id, pack } = kept;
          const title = titleOf(pack);
          const facts = [
            pack.author && play.by(translated(pack, pack.author)),
            play.progress(pack.levels.filter(isCleared).length, pack.levels.length),
            versionOf(kept),
          ];
          return (
            <Row
              key={id}
              {...{ title, facts }}
              first={pack.levels[0]}
              onOpen={() => showPackMap(id)}
            >
              <IconButton
                icon={icons.edit}
                label={t.edit(title)}
                onClick={() => make(editCopyOf(pack))}
              />
              <IconButton icon={icons.trash} label={t.remove(title)} onClick={onRemove} />
            </Row>
          );
        }}
      </RemovableList>
      <RemovableList
        label={t.drafts}
        items={asideDrafts()}
        nameOf={({ title }) => title || t.untitled}
        remove={({ id }) => removeDraft(id)}
        restore={restoreDraft}
      >
        {(draft, _, onRemove) => {
          const title = draft.title || t.untitled;
          return (
            <Row
              key={draft.id}
              title={title}
              facts={[t.draft(draft.levels.length)]}
              first={draft.levels[0]}
              onOpen={() => make(resumeDraft(draft))}
            >
              <IconButton icon={icons.trash} label={t.remove(title)} onClick={onRemove} />
            </Row>
          );
        }}
      </RemovableList>
    </Dialog>
  );
}
