// Opens whatever text was pasted, dropped or chosen. What cannot be read changes nothing.

import { batch } from "@preact/signals";
import {
  type Format,
  type Game,
  MayanError,
  type Move,
  type Reading,
  read,
  simulate,
} from "mayan-puzzle";
import { toastAboutBoard, toastWithUndo } from "../../ui/board-notices";
import { errorCode, errorText } from "../../ui/text/errors";
import "../../ui/text/format-errors";
import { GAMES, gameOf } from "../../model/draft";
import { cellsSize } from "../../model/timeline";
import { addBoards, isBoardsFile, readBoardsFile } from "../../state/boards";
import { draft, isWork, openDraft, openMoves, openShared, puzzle } from "../../state/document";
import { changeSettings, settings } from "../../state/settings";
import { requestPlay, tab } from "../../state/view";
import { openCheck, openPaste, openSet } from "../../ui/dialog-registry";
import { closeDialogs } from "../../ui/dialogs";
import { type Action, toast } from "../../ui/notices";
import { gameName } from "../../ui/text/game";
import { isForPlay, namesLevel, openLinked } from "./links";
import { t } from "./strings";

/** A text, or a file's bytes. */
export type Input = string | Uint8Array;

export interface How {
  game?: Game;
  from?: Format;
  /** The name of the file that it came from. */
  title?: string;
}

type BoardReading = Extract<Reading, { kind: "board" }>;

/** For showing a file and telling what it is. The module decodes what it reads by itself. */
function asText(input: Input): string {
  if (typeof input === "string") return input;
  const marked = { 255: "utf-16le", 254: "utf-16be" }[input[0] ?? 0];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: !marked }).decode(input);
  } catch {
    return new TextDecoder("gb18030").decode(input);
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Imports an exported list of boards, if that is what the text is. */
function importBoards(text: string): boolean {
  const data: unknown = text.includes("mayan-boards") && attempt(() => JSON.parse(text));
  if (!isBoardsFile(data)) return false;
  const file = readBoardsFile(data);
  if (!file) throw new Error(t.unreadableFile);
  const added = addBoards(file.found);
  toast(t.imported(added, file.found.length - added));
  const places = file.unreadable.slice(0, 20).join(", ");
  if (places) toast(t.unreadableBoards(places), { kind: "error" });
  return true;
}

/** Reads for the sister game whose chip is on, unless the text is plainly not of its size. */
function readFor(input: Input, { game, from }: How): Reading {
  const chosen = gameOf(draft.peek());
  if (game || chosen === "mayan" || chosen !== settings.peek().game)
    return read(input, { game, from });
  try {
    return read(input, { game: chosen, from });
  } catch (error) {
    if (!["too-wide", "too-tall", "too-few-columns"].includes(errorCode(error) ?? "")) throw error;
    return read(input, { from });
  }
}

/** Offers to read a grid again as each other game that it fits. */
function otherGames(input: Input, taken: Game | undefined, how: How): Action[] {
  const fits = (game: Game): boolean =>
    attempt(() => read(input, { game, from: "grid" })) !== undefined;
  return GAMES.filter((game) => game !== taken && fits(game)).map((game) => ({
    label: t.useGame(gameName(game)),
    run() {
      changeSettings({ game });
      openOrExplain(input, { ...how, game, from: "grid" });
    },
  }));
}

function openBoard(input: Input, reading: BoardReading, how: How): void {
  const { fault, flipped, moves, step, game } = reading;
  if (fault && !fault.cells) throw new MayanError(fault);
  const replaces = isWork(draft.peek());
  batch(() => {
    if (reading.puzzle) openShared({ puzzle: reading.puzzle, moves, step }, how.title);
    else openDraft(reading.draft, how.title);
    tab.value = fault ? "edit" : "solve";
  });
  const { width, rows } = cellsSize(reading.draft.cells);
  const isGrid = reading.format === "grid";
  const remarks = [
    isGrid && t.readAs(game ? gameName(game) : "", width, rows, draft.peek().verticalSwaps),
    fault && errorText(fault),
    flipped && t.upsideDown,
  ].filter(Boolean);
  if (remarks.length === 0) {
    toastWithUndo(t.opened);
  } else {
    const actions = isGrid ? otherGames(input, game, how) : [];
    // A draft opens in Edit, which has an Undo of its own.
    const tell = replaces && !fault ? toastWithUndo : toastAboutBoard;
    tell(remarks.join(" "), { sticky: true, kind: fault && "error", actions });
  }
}

function playMoves(moves: Move[]): void {
  const board = puzzle.peek();
  if (!board) throw new Error(t.movesNeedBoard);
  simulate(board, moves);
  batch(() => {
    openMoves(moves);
    tab.value = "solve";
  });
  toastWithUndo(t.movesOpened(moves.length));
}

function openReading(input: Input, url: URL | undefined, how: How): void {
  const reading = readFor(input, how);
  if (reading.kind === "set") openSet(reading.entries);
  else if (reading.kind === "moves") playMoves(reading.moves);
  else if (url && isForPlay(url) && reading.puzzle) openLinked({ puzzle: reading.puzzle }, url);
  else openBoard(input, reading, how);
}

/** Opens a text, or throws the reason why not. */
export function openInput(input: Input, how: How = {}): void {
  const text = asText(input);
  if (importBoards(text)) return;
  const url = attempt(() => new URL(text.trim()));
  try {
    // "-1" is a program's claim that there is no answer, so there is nothing to do but check it.
    if (text.trim() === "-1") openCheck(text);
    else if (url && namesLevel(url)) requestPlay({ url });
    else openReading(input, url, how);
  } catch (error) {
    if (errorCode(error) !== "is-pack") throw error;
    requestPlay({ text });
  }
  closeDialogs();
}

/** Opens a text, or says what is wrong with it and offers to mend it. */
export function openOrExplain(input: Input, how: How = {}): void {
  try {
    openInput(input, how);
  } catch (error) {
    const mendable = !["too-large", "not-text", "empty"].includes(errorCode(error) ?? "");
    const action = { label: t.editText, run: () => openPaste(asText(input), error) };
    const isOutput =
      errorCode(error) === "illegal-move" &&
      draft.peek().goal === "exact" &&
      attempt(() => read(input).kind) === "moves";
    const check = { label: t.checkMoves, run: () => openCheck(asText(input)) };
    const actions = [...(mendable ? [action] : []), ...(isOutput ? [check] : [])];
    toastAboutBoard(errorText(error), { kind: "error", actions });
  }
}
