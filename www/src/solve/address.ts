// Opens the board that an address holds, and keeps the address on the board that is open.

import { computed, effect, untracked } from "@preact/signals";
import { decode, encode, type Shared } from "mayan-puzzle";
import { countBlocks, draftOf, GAMES, gameOf, sameDraft } from "../model/draft";
import { isWorthKeeping, sameMoves, type Work } from "../model/work";
import {
  doc,
  draft,
  openBoard,
  openEmpty,
  openShared,
  puzzle,
  setEditing,
} from "../state/document";
import { redirect, rewriteAddress, type Visit, visit } from "../state/navigation";
import { onChange } from "../state/on-change";
import { recent } from "../state/recent";
import { claimAddress, isAddressClaimed } from "../state/session";
import { changeSettings } from "../state/settings";
import { toastAboutBoard, toastWithUndo } from "../ui/board-notices";
import { errorCode, errorText } from "../ui/text/errors";
import { t } from "./strings";

/** Safari throws if the address is rewritten more than 100 times in 30 seconds. */
const ADDRESS_PAUSE_MS = 400;

function writeAddress(): void {
  const shown = countBlocks(draft.peek().cells) > 0 ? puzzle.peek() : undefined;
  // A code holds its own size and rules.
  if (shown) rewriteAddress({ page: "solve", code: encode({ puzzle: shown }) });
  else rewriteAddress({ page: "solve", game: gameOf(draft.peek()) });
  claimAddress();
}

/** Opens a link's puzzle, and offers the way back if that hides someone's work. */
function openLinked(shared: Shared): void {
  const old = doc.peek();
  const linked = draftOf(shared.puzzle);
  const same = sameDraft(linked, old.draft);
  const returned = visit.peek().by === "return";
  // Back leads to a board as it was left: with its name and its answer, which no address holds.
  const left =
    returned && !shared.moves && recent.peek().find((was) => sameDraft(was.draft, linked));
  if (same && !shared.moves && (returned || sameMoves(old.moves, []))) setEditing(false);
  else if (left) openBoard(left);
  else openShared(shared, "link");
  if (isWorthKeeping(old.draft) && !same) toastWithUndo(returned ? t.returned : t.linkOpened);
}

/** A damaged link is not claimed, so that a reload says so again. */
function openCode(code: string): void {
  try {
    openLinked(decode(`#${code}`));
    claimAddress();
  } catch (error) {
    if (errorCode(error) === "is-pack") {
      redirect({ page: "pack", code }, visit.peek().by);
      return;
    }
    const isNewer = errorCode(error) === "newer-link";
    const text = isNewer ? `${errorText(error)} ${t.notFromLink}` : t.damagedLink;
    toastAboutBoard(text, { kind: "error" });
  }
}

function openGame(name: string): void {
  const game = GAMES.find((known) => known === name);
  if (!game) toastAboutBoard(t.unknownGame(name.slice(0, 40)), { kind: "error" });
  else if (gameOf(draft.peek()) !== game) openEmpty(game);
  else changeSettings({ game });
  claimAddress();
}

function open({ route, by }: Visit): void {
  if (route.page !== "solve") return;
  if (by === "return" && isAddressClaimed()) writeAddress();
  else if (route.code) openCode(route.code);
  else if (route.game !== undefined) openGame(route.game);
  else if (by === "page") writeAddress();
  else claimAddress();
}

/** Returns the way to stop. */
export function followAddress(): () => void {
  const moves = computed(() => doc.value.moves);
  /** What the address stands for. A link's moves stay in it for only as long as they are shown. */
  let addressed: Work | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const writeIfStale = (): void => {
    if (addressed?.draft === draft.peek() && addressed.moves === moves.peek()) return;
    addressed = doc.peek();
    if (visit.peek().route.page === "solve") writeAddress();
  };
  const stopVisits = effect(() => {
    const arrival = visit.value;
    untracked(() => open(arrival));
    addressed = doc.peek();
  });
  const stopEdits = onChange(
    () => [draft.value, moves.value],
    () => {
      clearTimeout(timer);
      timer = setTimeout(writeIfStale, ADDRESS_PAUSE_MS);
    },
  );
  return () => {
    clearTimeout(timer);
    stopVisits();
    stopEdits();
  };
}
