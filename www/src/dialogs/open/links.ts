// Opens what an address holds, whether it is the page's own or was pasted.

import { batch } from "@preact/signals";
import { decode, type Shared } from "mayan-puzzle";
import { draftOf, sameDraft } from "../../model/draft";
import { doc, isWork, openShared } from "../../state/document";
import { requestPlay, tab } from "../../state/view";
import { toastAboutBoard, toastWithUndo } from "../../ui/board-notices";
import { errorCode, errorText } from "../../ui/text/errors";
import { t } from "./arrival-strings";

/** Whether the Play tab must make sense of an address, hash and all. */
export function namesLevel({ searchParams }: URL): boolean {
  return ["pack", "level", "levels", "daily"].some((key) => searchParams.has(key));
}

export function isForPlay(url: URL): boolean {
  return namesLevel(url) || url.searchParams.has("play");
}

/** Opens a link's puzzle, and offers the way back if that hides someone's work. */
export function openLinked(shared: Shared, url?: URL): void {
  const old = doc.peek();
  const same = sameDraft(draftOf(shared.puzzle), old.draft);
  const plays = url !== undefined && isForPlay(url);
  batch(() => {
    if (!same || shared.moves || old.moves) openShared(shared);
    if (plays) requestPlay({ puzzle: shared.puzzle });
    else tab.value = "solve";
  });
  if (isWork(old.draft) && !same && !plays) toastWithUndo(t.linkOpened);
}

/** Opens the code in the page's address, or says why not. Returns whether it was sound. */
export function openCode(url: URL): boolean {
  try {
    openLinked(decode(url.hash), url);
    return true;
  } catch (error) {
    const code = errorCode(error);
    if (code === "is-pack") {
      requestPlay({ text: url.hash });
      return true;
    }
    const text = code === "newer-link" ? `${errorText(error)} ${t.notFromLink}` : t.damagedLink;
    toastAboutBoard(text, { kind: "error" });
    return false;
  }
}
