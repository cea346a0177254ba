// Work is kept twice: by its tab, for a reload, and in the list of recent boards that tabs share.

import { isRecord, type Reader } from "../model/untrusted";
import { SAMPLE } from "../model/work";
import { currentAddress } from "../platform/address";
import { load, save } from "../platform/storage";
import { beginWith, type Doc, doc, editing, setEditing } from "./document";
import { onChange } from "./on-change";
import { readDoc, recent, remember } from "./recent";
import { replay } from "./replay";

interface Session {
  doc: Doc;
  tab: "solve" | "edit";
  /** The last address that stood for the board. */
  address: string;
}

const readSession: Reader<Session> = (data, skipped) => {
  if (!isRecord(data) || typeof data.address !== "string") return undefined;
  const doc = readDoc(data.doc, skipped);
  return doc && { doc, tab: data.tab === "edit" ? "edit" : "solve", address: data.address };
};

let address = "";

function keepSession(): void {
  const session: Session = {
    doc: { ...doc.peek(), step: replay.step.peek() },
    tab: editing.peek() ? "edit" : "solve",
    address,
  };
  save("session", session, "sessionStorage");
}

/** Notes that the present address stands for the open board, edits that follow included. */
export function claimAddress(): void {
  address = currentAddress();
  keepSession();
}

export function isAddressClaimed(): boolean {
  return address === currentAddress();
}

/** Brings back the last board, so that Undo reaches it even if a link then takes its place. */
export function startSession(): void {
  const session = load("session", readSession, "sessionStorage");
  beginWith(session?.doc ?? recent.peek()[0] ?? { draft: SAMPLE });
  if (session) setEditing(session.tab === "edit");
  address = session?.address ?? "";
  onChange(() => doc.value, remember);
  onChange(() => [doc.value, editing.value], keepSession);
  addEventListener("pagehide", keepSession);
}
