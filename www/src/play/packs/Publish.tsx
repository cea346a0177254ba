import { encodePack, writePack } from "mayan-puzzle";
import type { JSX } from "preact";
import { isLocal, linkTo } from "../../platform/address";
import { download } from "../../platform/transfer";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { icons } from "../../ui/icons";
import { setTrialPack, TRIAL } from "../levels/library";
import { levelAt } from "../levels/order";
import { goToLevel } from "../navigation";
import { type PackDraft, packOfDraft } from "./draft";
import { packErrorText } from "./open";
import { t } from "./strings";

/** Chat apps cut messages from about this length. */
const LONG_LINK = 2000;

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["pack"];
  return `${words.join("-").slice(0, 60)}.json`;
}

export function Publish({ draft }: { draft: PackDraft }): JSX.Element {
  const pack = packOfDraft(draft, t.untitled);
  let link: string;
  try {
    link = linkTo({ page: "pack", code: encodePack(pack) });
  } catch (error) {
    return <p class="note bad">{packErrorText(error)}</p>;
  }

  function save(): void {
    download(fileName(pack.title), new Blob([writePack(pack)], { type: "application/json" }));
  }

  function tryIt(): void {
    setTrialPack(pack);
    goToLevel(levelAt(TRIAL, 0));
  }

  return (
    <section class="stack play-section">
      <h3>{t.publish}</h3>
      <input
        type="text"
        class="mono"
        aria-label={t.address}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <CopyButton text={link} label={t.copy} kind="primary" />
        <Button icon={icons.download} onClick={save}>
          {t.saveFile}
        </Button>
        <Button icon={icons.play} onClick={tryIt}>
          {t.tryIt}
        </Button>
      </div>
      {isLocal(link) && <p class="hint">{t.local}</p>}
      {link.length > LONG_LINK && <p class="hint">{t.long}</p>}
    </section>
  );
}
