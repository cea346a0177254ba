import type { Figure } from "../../draw/surface";
import { svgOf } from "../../draw/svg";
import { download } from "../../platform/transfer";
import { settings, theme } from "../../state/settings";
import { announce, toast } from "../../ui/notices";
import type { Style } from "./export/figures";
import { toPng } from "./export/png";
import { t } from "./strings";

export type Still = "png" | "svg";

const SVG = "image/svg+xml";

/** Pictures look as the page does. */
export function styleOfPage({ tiles, colours }: Pick<Style, "tiles" | "colours">): Style {
  const { coordinates, numbers } = settings.peek();
  return { theme: theme.peek(), coordinates, numbers, tiles, colours };
}

/** A board's title, without what a file system or a shell would mind. */
export function stemOf(title = ""): string {
  const words = [...title.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("");
  return words.replace(/^-|-$/g, "") || "mayan";
}

/** A picture that was saved. Chat apps can save an image only from a `data:` address. */
export interface Saved {
  name: string;
  url: string;
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Saves a file once it is made, or says why it was not. Cancelling is no failure. */
export async function save(name: string, make: () => Promise<Blob>): Promise<Saved | undefined> {
  try {
    const file = await make();
    download(name, file);
    announce(t.saved(name));
    // No photo album takes an SVG.
    return file.type === SVG ? undefined : { name, url: await dataUrl(file) };
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    const reason = error instanceof Error ? error.message : String(error);
    toast(t.notSaved(reason), { kind: "error", topic: "export" });
    return undefined;
  }
}

export function saveStill(stem: string, figure: Figure, format: Still): Promise<Saved | undefined> {
  return save(`${stem}.${format}`, async () =>
    format === "png" ? toPng(figure) : new Blob([svgOf(figure)], { type: SVG }),
  );
}
