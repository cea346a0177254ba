import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { Embed, type EmbedProps } from "./Embed";
import { QrCode } from "./QrCode";
import { t } from "./strings";

const QR_ICON =
  "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M14 20v.01M18 18h2v2h-2z";
const EMBED_ICON = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14";

/** The other ways for a link to travel: the system's share sheet, a QR code and another page. */
export function Elsewhere({ link, ...embedded }: { link: string } & EmbedProps): JSX.Element {
  const [shown, setShown] = useState<"qr" | "embed">();

  async function send(): Promise<void> {
    try {
      await navigator.share({ title: embedded.title, url: link });
    } catch (error) {
      const dismissed = error instanceof DOMException && error.name === "AbortError";
      if (!dismissed) toast(t.notSent);
    }
  }

  const toggle = (what: typeof shown, icon: string, label: string): JSX.Element => (
    <Button
      icon={icon}
      aria-pressed={shown === what}
      onClick={() => setShown(shown === what ? undefined : what)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div class="row share-even">
        {"share" in navigator && (
          <Button icon={icons.share} onClick={send}>
            {t.send}
          </Button>
        )}
        {toggle("qr", QR_ICON, t.qr)}
        {toggle("embed", EMBED_ICON, t.embed)}
      </div>
      {shown === "qr" && <QrCode text={link} />}
      {shown === "embed" && <Embed {...embedded} />}
    </>
  );
}
