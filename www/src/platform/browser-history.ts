// The browser's Back and Forward.
//
// An open dialog adds an entry to the history, so that Back closes it. Closing it any other way
// leaves that entry there, since `history.back()` takes effect later and would undo whatever the
// dialog has just done to the address. The entry is used again, or else stepped over.

import { isRecord } from "../model/untrusted";

interface Entry {
  index: number;
  /** Set on a dialog's entry: the address of the entry under it. */
  over?: string;
}

let present = { entry: { index: 0 } as Entry, address: "" };

function entryOf(state: unknown): Entry | undefined {
  return isRecord(state) && typeof state.index === "number"
    ? (state as object as Entry)
    : undefined;
}

function write(how: "pushState" | "replaceState", entry: Entry, address: string): void {
  try {
    history[how](entry, "", address);
    present = { entry, address };
  } catch {
    // Safari and sandboxed frames may refuse. Nothing relies on the address being up to date.
  }
}

export function replaceAddress(address: string): void {
  if (address !== location.href) write("replaceState", present.entry, address);
}

export function pushAddress(address: string): void {
  const { index, over } = present.entry;
  if (address === location.href) return;
  // If the address has changed since the dialog, only the dialog's entry has it, and so must stay.
  if (over === location.href) write("replaceState", { index }, address);
  else write("pushState", { index: index + 1 }, address);
}

/** Makes the next Back close a dialog. */
export function catchBack(): void {
  const { index, over } = present.entry;
  if (over !== undefined) return;
  write("pushState", { index: index + 1, over: location.href }, location.href);
}

/** Whether the page was loaded by a reload, Back or Forward, and not by following a link. */
export function isReturn(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry !== undefined && entry.type !== "navigate";
}

interface Listeners {
  /** Closes the dialog on top, and says whether there was one. */
  closeDialog(): boolean;
  /** The address has changed: to an earlier one of this tab, or else to a link. */
  arrive(returned: boolean): void;
}

export function listenToHistory({ closeDialog, arrive }: Listeners): void {
  write("replaceState", entryOf(history.state) ?? { index: 0 }, location.href);
  addEventListener("popstate", ({ state }) => {
    const [from, to] = [present, entryOf(state)];
    if (from.entry.over !== undefined && to?.index === from.entry.index - 1) {
      write("replaceState", to, from.address);
      if (!closeDialog()) history.back();
      return;
    }
    if (to?.over !== undefined && to.index === from.entry.index + 1) {
      write("replaceState", to, from.address);
      history.forward();
      return;
    }
    write("replaceState", to ?? { index: from.entry.index + 1 }, location.href);
    arrive(to !== undefined);
  });
}
