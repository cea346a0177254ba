import type { JSX } from "preact";
import { pickFile } from "../../platform/transfer";
import { Button, Icon } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { t } from "./strings";

interface Props {
  onFile(file: Blob | undefined): void;
  onNoClipboard(): void;
  /** Goes back to the last picture, if there is one. */
  onResume: (() => void) | undefined;
}

async function fromClipboard(): Promise<Blob | undefined> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return item.getType(type);
  }
  return undefined;
}

/** The step in which the user brings a picture. */
export function Pick({ onFile, onNoClipboard, onResume }: Props): JSX.Element {
  async function paste(): Promise<void> {
    const pasted = await fromClipboard().catch(() => undefined);
    if (pasted) onFile(pasted);
    else onNoClipboard();
  }
  return (
    <div class="shot-pick stack">
      <Icon path={icons.image} />
      <p>{t.invite}</p>
      <div class="row">
        <Button kind="primary" icon={icons.upload} onClick={() => pickFile("image/*").then(onFile)}>
          {t.pick}
        </Button>
        {navigator.clipboard && "read" in navigator.clipboard && (
          <Button icon={icons.paste} onClick={paste}>
            {t.paste}
          </Button>
        )}
      </div>
      {onResume && (
        <Button kind="quiet" icon={icons.back} onClick={onResume}>
          {t.resume}
        </Button>
      )}
      <p class="muted">{t.private}</p>
    </div>
  );
}
