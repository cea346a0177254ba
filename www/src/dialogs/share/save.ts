import { toSvg } from "../../draw/svg";
import { download } from "../../platform/transfer";
import { settings, theme } from "../../state/settings";
import { announce, toast } from "../../ui/notices";
import type { Figure, Style } from "./export/figures";
import { toPng } from "./export/png";
import { t } from "./strings";

export type Still = "png" | "svg";

/** Pictures look as the page does. */
export function styleOfPage(): Style {
  const { coordinates, numbers } = settings.peek();
  return { theme: theme.peek(), coordinates, numbers };
}

/** A board's title, without what a file system or a shell would mind. */
export function stemOf(title = ""): string {
  const words = [...title.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("");
  return words.replace(/^-|-$/g, "") || "mayan";
}

/** Saves a file once it is made, or says why it was not. Cancelling is no failure. */
export async function save(name: string, make: () => Promise<Blob>): Promise<void> {
  try {
    download(name, await make());
    announce(t.saved(name));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const reason = error instanceof Error ? error.message : String(error);
    toast(t.notSaved(reason), { kind: "error", topic: "export" });
  }
}

export function saveStill(stem: string, figure: Figure, format: Still): Promise<void> {
  return save(`${stem}.${format}`, async () =>
    format === "png" ? toPng(figure) : new Blob([toSvg(figure)], { type: "image/svg+xml" }),
  );
}
