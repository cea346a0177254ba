// Opens whatever text was pasted, dropped or chosen. What cannot be read changes nothing.

import { batch } from "@preact/signals";
import { type Game, MayanError, type Move, type SetEntry, simulate } from "mayan-puzzle";
import { decodeBytes, MOST } from "#internal";
import { looksLikeCpp } from "../../model/cpp";
import { isWorthKeeping } from "../../model/work";
import { placeOf, routeIn } from "../../platform/address";
import { MOST_BACKUP_MIB } from "../../state/backup";
import {
  amend,
  draft,
  openBoard,
  openShared,
  puzzle,
  setEditing,
  showMoves,
} from "../../state/document";
import { go, goToSolve, place } from "../../state/navigation";
import { openFromSet, openSet, PANEL_COLOURS } from "../../state/set";
import { changeSettings } from "../../state/settings";
import { toastAboutBoard, toastWithUndo } from "../../ui/board-notices";
import { showDialog } from "../../ui/dialog-registry";
import { closeDialogs } from "../../ui/dialogs";
import { type Action, toast } from "../../ui/notices";
import { errorCode, errorText } from "../../ui/text/errors";
import { gameName } from "../../ui/text/game";
import { restoreIfBackup } from "../boards/restore";
import {
  type BoardReading,
  dependsOnGame,
  type How,
  hasPanelDigits,
  otherGames,
  readText,
  remarksOn,
  tryReading,
} from "./reading";
import { t } from "./strings";

function readAgainAs(game: Game, text: string, how: How): Action {
  return {
    label: t.useGame(gameName(game)),
    run() {
      changeSettings({ game });
      openOrExplain(text, { ...how, game });
    },
  };
}

function editText(text: string, error: unknown): Action {
  return { label: t.editText, run: () => showDialog("open", { text, error }) };
}

function openReadBoard(text: string, reading: BoardReading, how: How): void {
  const { fault, doubt, moves, step, game } = reading;
  if (fault && !fault.cells) throw new MayanError(fault);
  const replaces = isWorthKeeping(draft.peek());
  batch(() => {
    if (reading.puzzle) openShared({ puzzle: reading.puzzle, moves, step }, "paste", how.title);
    else openBoard({ draft: reading.draft, title: how.title });
    if (hasPanelDigits(text, reading)) amend({ colours: PANEL_COLOURS });
    goToSolve();
  });
  const remarks = remarksOn(reading);
  if (!remarks) {
    toastWithUndo(t.opened);
    return;
  }
  const games = reading.format === "grid" ? otherGames(text, game, "grid") : [];
  const actions = games.map((other) => readAgainAs(other, text, { ...how, from: "grid" }));
  if (doubt && !doubt.ignored) actions.unshift(editText(text, undefined));
  // A draft opens in Edit, which has an Undo of its own.
  const tell = replaces && !fault ? toastWithUndo : toastAboutBoard;
  tell(remarks, { sticky: true, kind: fault && "error", actions });
}

function openEntries(text: string, entries: SetEntry[], title: string | undefined): void {
  if (openSet(text, entries, title).puzzles.length !== 1 || entries.length !== 1) {
    showDialog("set", {});
    return;
  }
  batch(() => {
    openFromSet(0);
    goToSolve();
  });
  toastWithUndo(t.opened);
}

function playMoves(moves: Move[]): void {
  const board = puzzle.peek();
  if (!board) throw new Error(t.movesNeedBoard);
  simulate(board, moves);
  batch(() => {
    showMoves(moves, "paste");
    setEditing(false);
    goToSolve();
  });
  toastWithUndo(t.movesOpened(moves.length));
}

function handToContest(kind: "program" | "input" | "output", text: string): void {
  go({ page: "contest" }, { kind, text });
}

function openReading(text: string, how: How): void {
  const inContest = place.peek() === "contest";
  // In Contest a board is the contest's, whatever game Solve was last used for.
  const reading = (inContest && tryReading(text, how)) || readText(text, how);
  if (reading.kind === "set") openEntries(text, reading.entries, how.title);
  else if (inContest && reading.kind === "moves") handToContest("output", text);
  else if (inContest && reading.format === "contest") handToContest("input", text);
  else if (reading.kind === "moves") playMoves(reading.moves);
  else openReadBoard(text, reading, how);
}

/** Opens a text, or throws the reason why not. */
export function openText(text: string, how: How = {}): void {
  if (restoreIfBackup(text)) return;
  const route = routeIn(text);
  try {
    if (looksLikeCpp(text) || /\.(c|cc|cpp|cxx)$/i.test(how.title ?? "")) {
      handToContest("program", text);
    } else if (route && placeOf(route) !== "solve") go(route);
    else openReading(text, how);
  } catch (error) {
    // "-1" is a program's claim that there is no answer, so there is nothing to do but check it.
    if (errorCode(error) === "no-answer-only") handToContest("output", text);
    else if (errorCode(error) === "is-pack") go({ page: "play" }, { kind: "pack", text });
    else throw error;
  }
  closeDialogs();
}

/** What can be done about a text that did not open. */
function remedies(text: string, how: How, error: unknown): Action[] {
  if (["too-large", "empty"].includes(errorCode(error) ?? "")) return [];
  const isOutput =
    tryReading(text)?.kind === "moves" && (draft.peek().goal === "exact" || !puzzle.peek());
  const check = { label: t.checkMoves, run: () => handToContest("output", text) };
  const games = dependsOnGame(error) ? otherGames(text, undefined, how.from) : [];
  return [
    editText(text, error),
    ...(isOutput ? [check] : []),
    ...games.map((game) => readAgainAs(game, text, how)),
  ];
}

/** Opens a text, or says what is wrong with it and offers to mend it. */
export function openOrExplain(text: string, how: How = {}): void {
  try {
    openText(text, how);
  } catch (error) {
    toastAboutBoard(errorText(error), { kind: "error", actions: remedies(text, how, error) });
  }
}

/** A little past the limit, so that a file that is too large is seen to be, even less its BOM. */
const MOST_BYTES_READ = MOST_BACKUP_MIB * 2 ** 20 + 4;

async function textIn(file: File): Promise<string> {
  // Only a backup may pass a puzzle's limit, and we write it in UTF-8.
  if (file.size > MOST.text) return file.slice(0, MOST_BYTES_READ).text();
  return decodeBytes(new Uint8Array(await file.arrayBuffer()));
}

export async function openFile(file: File | undefined, how: How = {}): Promise<void> {
  if (!file) return;
  if (file.type.startsWith("image/")) {
    closeDialogs();
    return showDialog("picture", { file });
  }
  const text = await textIn(file).catch((error: unknown) =>
    toast(error instanceof MayanError ? errorText(error) : t.fileFailed, { kind: "error" }),
  );
  if (text !== undefined) openOrExplain(text, { ...how, title: file.name });
}
