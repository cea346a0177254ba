import type { JSX } from "preact";
import type { Saved } from "./save";
import { t } from "./strings";

/**
 * The browsers inside chat apps drop a download without a sign, so every picture is shown too, as
 * an image that a long press saves.
 */
export function SavedPicture({ saved }: { saved: Saved | undefined }): JSX.Element | null {
  if (!saved) return null;
  return (
    <figure class="share-saved note">
      <img
        src={saved.url}
        alt={saved.name}
        onLoad={({ currentTarget }) =>
          currentTarget.parentElement?.scrollIntoView({ block: "nearest" })
        }
      />
      <figcaption class="share-small">{t.longPress}</figcaption>
    </figure>
  );
}
