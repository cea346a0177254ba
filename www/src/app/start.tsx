import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { workOffline } from "../platform/offline";
import { takeSharedPicture } from "../platform/shared-picture";
import { followOtherTabs, storageDamaged, storageFailed } from "../platform/storage";
import { place, visit } from "../state/navigation";
import { followDocument } from "../state/replay";
import { stopOnEdit } from "../state/search";
import { startSession } from "../state/session";
import { followSystem } from "../state/settings";
import { showDialog } from "../ui/dialog-registry";
import { guardDoubleTaps } from "../ui/double-tap";
import { reportFailure } from "../ui/Guard";
import { expireNotices, toast } from "../ui/notices";
import { applyPreferences } from "../ui/preferences";
import { App } from "./App";
import { followHistory } from "./back";
import { keepFocus } from "./focus";
import { listenForInput } from "./paste-and-drop";
import { t } from "./strings";

const ABOUT_SITE = { sticky: true, everywhere: true };

function reportTrouble(): void {
  effect(() => {
    if (storageFailed.value) untracked(() => toast(t.notKept, { ...ABOUT_SITE, topic: "storage" }));
  });
  effect(() => {
    if (storageDamaged.value) untracked(() => toast(t.damaged, ABOUT_SITE));
  });
  // An event without an error comes from an extension, or is the browser's own harmless remark.
  addEventListener("error", ({ error }) => error && reportFailure(t.unexpected(String(error))));
  addEventListener("unhandledrejection", ({ reason }) =>
    reportFailure(t.unexpected(String(reason))),
  );
}

function offerUpdate(run: () => void): void {
  const text = storageFailed.peek() ? t.updateUnsaved : t.updateReady;
  toast(text, { ...ABOUT_SITE, action: { label: t.update, run } });
}

/** Starts the page, once the module has loaded. Until now, no module has done anything. */
export function start(): void {
  followOtherTabs();
  followSystem();
  applyPreferences();
  startSession();
  followDocument();
  stopOnEdit();
  followHistory();
  listenForInput();
  guardDoubleTaps();
  expireNotices();
  reportTrouble();
  effect(() => {
    document.title = t.title[visit.value.route.page === "learn" ? "learn" : place.value];
  });

  const root = document.createElement("div");
  render(<App />, root);
  document.getElementById("boot")?.replaceWith(root);
  keepFocus(root);
  void takeSharedPicture().then((file) => file && showDialog("picture", { file }));
  if (import.meta.env.PROD) workOffline(offerUpdate);
}
