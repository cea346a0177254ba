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
import { isWorthKeeping } from "../../model/work";
import { placeOf, routeIn } from "../../platform/address";
import { draft, openBoard, openShared, puzzle, setEditing, showMoves } from "../../state/document";
import { go, goToSolve } from "../../state/navigation";
import { changeSettings, settings } from "../../state/settings";
import { showDialog } from "../../ui/dialog-registry";
import { closeDialogs } from "../../ui/dialogs";
import { type Action, toast } from "../../ui/notices";
import { gameName } from "../../ui/text/game";
import { restoreIfBackup } from "../boards/restore";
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

function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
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
    unlessRefused(() => read(input, { game, from: "grid" })) !== undefined;
  return GAMES.filter((game) => game !== taken && fits(game)).map((game) => ({
    label: t.useGame(gameName(game)),
    run() {
      changeSettings({ game });
      openOrExplain(input, { ...how, game, from: "grid" });
    },
  }));
}

function openRead(input: Input, reading: BoardReading, how: How): void {
  const { fault, flipped, moves, step, game } = reading;
  if (fault && !fault.cells) throw new MayanError(fault);
  const replaces = isWorthKeeping(draft.peek());
  batch(() => {
    if (reading.puzzle) openShared({ puzzle: reading.puzzle, moves, step }, "paste", how.title);
    else openBoard({ draft: reading.draft, title: how.title });
    goToSolve();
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
    showMoves(moves, "paste");
    setEditing(false);
    goToSolve();
  });
  toastWithUndo(t.movesOpened(moves.length));
}

function openReading(input: Input, how: How): void {
  const reading = readFor(input, how);
  if (reading.kind === "set") showDialog("set", { entries: reading.entries });
  else if (reading.kind === "moves") playMoves(reading.moves);
  else openRead(input, reading, how);
}

function checkOutput(text: string): void {
  go({ page: "contest" }, { kind: "output", text });
}

/** Opens a text, or throws the reason why not. */
export function openInput(input: Input, how: How = {}): void {
  const text = asText(input);
  if (restoreIfBackup(text)) return;
  const route = routeIn(text);
  try {
    // "-1" is a program's claim that there is no answer, so there is nothing to do but check it.
    if (text.trim() === "-1") checkOutput(text);
    else if (route && placeOf(route) !== "solve") go(route);
    else openReading(input, how);
  } catch (error) {
    if (errorCode(error) !== "is-pack") throw error;
    go({ page: "play" }, { kind: "pack", text });
  }
  closeDialogs();
}

/** Opens a text, or says what is wrong with it and offers to mend it. */
export function openOrExplain(input: Input, how: How = {}): void {
  try {
    openInput(input, how);
  } catch (error) {
    const mendable = !["too-large", "not-text", "empty"].includes(errorCode(error) ?? "");
    const action = {
      label: t.editText,
      run: () => showDialog("open", { text: asText(input), error }),
    };
    const isOutput =
      errorCode(error) === "illegal-move" &&
      draft.peek().goal === "exact" &&
      unlessRefused(() => read(input).kind) === "moves";
    const check = { label: t.checkMoves, run: () => checkOutput(asText(input)) };
    const actions = [...(mendable ? [action] : []), ...(isOutput ? [check] : [])];
    toastAboutBoard(errorText(error), { kind: "error", actions });
  }
}

/** No more of a file is read. A puzzle's limit is lower still, and its reader names that. */
const MOST_BYTES = 8 * 2 ** 20;

export async function openFile(file: File | undefined, how: How = {}): Promise<void> {
  if (!file) return;
  if (file.type.startsWith("image/")) {
    closeDialogs();
    return showDialog("picture", { file });
  }
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => toast(t.fileFailed, { kind: "error" }));
  if (bytes) openOrExplain(new Uint8Array(bytes), { ...how, title: file.name });
}
