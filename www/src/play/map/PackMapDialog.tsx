import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { isCleared } from "../game/progress";
import { translated } from "../levels/library";
import { levelToContinue } from "../levels/order";
import { t } from "../strings";
import { ContinueButton } from "./ContinueButton";
import { Trail } from "./Trail";

/** The map of a pack that the player has opened. */
export default function PackMapDialog({
  id,
  onClose,
}: DialogProps & { id: string }): JSX.Element | null {
  const next = levelToContinue(id);
  if (!next) return null;
  const { pack } = next;
  const facts = [
    pack.author && t.by(translated(pack, pack.author)),
    t.progress(pack.levels.filter(isCleared).length, pack.levels.length),
  ];
  return (
    <Dialog title={translated(pack, pack.title)} onClose={onClose}>
      <p class="muted play-pack-facts">{facts.filter(Boolean).join(" · ")}</p>
      <ContinueButton next={next} />
      <Trail id={id} pack={pack} next={next.index} />
    </Dialog>
  );
}
