/** The dialog that reads a board from a picture of it. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Draft } from "../../model/draft";
import { pickFile } from "../../platform/transfer";
import { openBoard } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { Button, Icon } from "../../ui/Button";
import { toastWithUndo } from "../../ui/board-notices";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { decodeImage, type Image, MOST_MEGABYTES } from "./image";
import { Steps } from "./Steps";
import "./screenshot.css";
import { t } from "./strings";

type Problem = "tooLarge" | "unreadable" | "noClipboard";

async function fromClipboard(): Promise<Blob | undefined> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return item.getType(type);
  }
  return undefined;
}

export default function ScreenshotDialog({
  file,
  onClose,
}: { file?: Blob } & DialogProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ image: Image; key: number }>();
  const [problem, setProblem] = useState<Problem>();

  async function open(picked: Blob | undefined): Promise<void> {
    if (!picked) return;
    if (picked.size > MOST_MEGABYTES * 1e6) return setProblem("tooLarge");
    const image = await decodeImage(picked).catch(() => undefined);
    setProblem(image ? undefined : "unreadable");
    if (image) setLoaded((old) => ({ image, key: (old?.key ?? 0) + 1 }));
  }
  useEffect(() => void open(file), [file]);

  // This runs before the page's own listeners, which leave alone what has been dealt with.
  useEffect(() => {
    const receive = (event: ClipboardEvent | DragEvent): void => {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      if (!data?.files[0]) return;
      event.preventDefault();
      open(data.files[0]);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("paste", receive, options);
    document.addEventListener("drop", receive, options);
    return () => listening.abort();
  }, []);

  const pick = (): Promise<void> => pickFile("image/*").then(open);

  async function paste(): Promise<void> {
    const pasted = await fromClipboard().catch(() => undefined);
    if (pasted) await open(pasted);
    else setProblem("noClipboard");
  }

  function done(draft: Draft): void {
    openBoard({ draft });
    goToSolve();
    onClose();
    toastWithUndo(t.opened);
  }

  return (
    <Dialog title={t.title} onClose={onClose} holdsWork={loaded !== undefined}>
      {problem && (
        <p class="note bad" role="alert">
          {t[problem]}
        </p>
      )}
      {loaded ? (
        <Steps key={loaded.key} image={loaded.image} onRepick={pick} onDone={done} />
      ) : (
        <div class="shot-pick stack">
          <Icon path={icons.image} />
          <p>{t.invite}</p>
          <div class="row">
            <Button kind="primary" icon={icons.upload} onClick={pick}>
              {t.pick}
            </Button>
            {navigator.clipboard && "read" in navigator.clipboard && (
              <Button icon={icons.paste} onClick={paste}>
                {t.paste}
              </Button>
            )}
          </div>
          <p class="muted">{t.private}</p>
        </div>
      )}
    </Dialog>
  );
}
