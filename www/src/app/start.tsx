import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { workOffline } from "../platform/offline";
import { storageDamaged, storageFailed } from "../platform/storage";
import { followDocument } from "../state/replay";
import { reportFailure } from "../ui/Guard";
import { toast } from "../ui/notices";
import { App } from "./App";
import { keepFocus } from "./focus";
import { listenForInput } from "./paste-and-drop";
import { applyPreferences } from "./preferences";
import { restoreAndKeep } from "./session";
import { listenForShortcuts } from "./shortcuts";
import { t } from "./strings";

function reportTrouble(): void {
  effect(() => {
    if (storageFailed.value) untracked(() => toast(t.notKept, { sticky: true }));
  });
  effect(() => {
    if (storageDamaged.value) untracked(() => toast(t.damaged, { sticky: true }));
  });
  // An event without an error comes from an extension, or is the browser's own harmless remark.
  addEventListener("error", ({ error }) => error && reportFailure(t.unexpected(String(error))));
  addEventListener("unhandledrejection", ({ reason }) =>
    reportFailure(t.unexpected(String(reason))),
  );
}

/** Starts the page, once the module has loaded. */
export function start(): void {
  applyPreferences();
  effect(() => {
    document.title = t.title;
  });
  followDocument();
  restoreAndKeep();
  listenForShortcuts();
  listenForInput();
  reportTrouble();

  const root = document.createElement("div");
  render(<App />, root);
  document.getElementById("boot")?.replaceWith(root);
  keepFocus(root);
  if (import.meta.env.PROD) workOffline();
}
