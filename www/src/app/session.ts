// What the page opens with, and how work is kept: in storage and in the address.

import { computed, effect, untracked } from "@preact/signals";
import { encode } from "mayan-puzzle";
import { t } from "../dialogs/open/arrival-strings";
import { isForPlay, namesLevel, openCode } from "../dialogs/open/links";
import { countBlocks, type Draft, GAMES, gameOf } from "../model/draft";
import { setAddress } from "../platform/address";
import { fork, loadSession, recent, remember, saveSession } from "../state/autosave";
import { doc, draft, puzzle, replaceDoc } from "../state/document";
import { replay } from "../state/replay";
import { changeSettings } from "../state/settings";
import { requestPlay, tab } from "../state/view";
import { toast } from "../ui/notices";
import { startGame } from "./games";

/** Safari throws if the address is rewritten more than 100 times in 30 seconds. */
const ADDRESS_PAUSE_MS = 400;

/** The last address that was opened or written, and the draft that it stands for. */
let own: { address: string; draft?: Draft } = { address: "" };

function claimAddress(): void {
  own = { address: location.href, draft: draft.peek() };
}

function keepSession(): void {
  saveSession({
    doc: { ...doc.peek(), step: replay.step.peek() },
    tab: tab.peek(),
    address: own.address,
  });
}

function writeAddress(): void {
  const game = gameOf(draft.peek());
  const shown = countBlocks(draft.peek().cells) > 0 ? puzzle.peek() : undefined;
  // A code holds its own size and rules.
  if (shown) setAddress({}, encode({ puzzle: shown }));
  else setAddress(game ? { game } : {});
  claimAddress();
  keepSession();
}

function openGame(name: string): void {
  const game = GAMES.find((known) => known === name);
  if (!game) toast(t.unknownGame(name.slice(0, 40)), { kind: "error" });
  else if (gameOf(draft.peek()) !== game) startGame(game);
  else changeSettings({ game });
}

function openAddress(): void {
  const url = new URL(location.href);
  const game = url.searchParams.get("game");
  let sound = true;
  if (namesLevel(url)) requestPlay({ url });
  else if (url.hash) sound = openCode(url);
  else if (game !== null) openGame(game);
  // A damaged link is not claimed, so that a reload says so again.
  if (!sound) return;
  if (isForPlay(url)) tab.value = "play";
  claimAddress();
}

/** Whether this is a reload or a step through the browser's history, and not a link followed. */
function isReturn(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type !== "navigate";
}

/** Brings back the last board, so that Undo reaches it even if a link then takes its place. */
function restore(): boolean {
  const session = loadSession();
  const last = session?.doc ?? recent.peek()[0];
  if (last) replaceDoc(fork(last));
  if (!puzzle.peek() || countBlocks(draft.peek().cells) === 0) tab.value = "edit";
  const resumes =
    session?.address === location.href && isReturn() && !isForPlay(new URL(location.href));
  if (resumes) tab.value = session.tab;
  return resumes;
}

/** Calls back on each change of something, though not at the start. */
function onChange(read: () => unknown, act: () => void): void {
  let started = false;
  effect(() => {
    read();
    if (started) untracked(act);
    started = true;
  });
}

export function restoreAndKeep(): void {
  const resumes = restore();
  onChange(
    () => draft.value,
    () => remember(doc.peek()),
  );
  onChange(() => [doc.value, tab.value], keepSession);
  if (resumes) claimAddress();
  else openAddress();

  const playing = computed(() => tab.value === "play");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const writeIfStale = (): void => {
    const stale = own.draft !== draft.peek() || isForPlay(new URL(location.href));
    if (stale && !playing.peek()) writeAddress();
  };
  onChange(
    () => [draft.value, playing.value],
    () => {
      clearTimeout(timer);
      timer = setTimeout(writeIfStale, ADDRESS_PAUSE_MS);
    },
  );
  addEventListener("hashchange", () => {
    openAddress();
    clearTimeout(timer);
  });
  addEventListener("pagehide", keepSession);
}
