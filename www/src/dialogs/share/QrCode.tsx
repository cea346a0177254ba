import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Qr } from "./export/qr";
import { t } from "./strings";

/** Dark on light in every theme, since some scanners read nothing else. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const [code, setCode] = useState<Qr | "qrFailed" | "qrTooLong">();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "nearest" }), []);
  useEffect(() => {
    import("./export/qr").then(
      ({ toQr }) => setCode(toQr(text) ?? "qrTooLong"),
      () => setCode("qrFailed"),
    );
  }, [text]);

  if (typeof code === "string") {
    return (
      <p class="note warn" role="status">
        {t[code]}
      </p>
    );
  }
  return (
    <div ref={ref} class="share-qr">
      {code && (
        <svg viewBox={`0 0 ${code.side} ${code.side}`} role="img" aria-label={t.qr}>
          <path d={code.path} fill="#000000" shape-rendering="crispEdges" />
        </svg>
      )}
    </div>
  );
}
