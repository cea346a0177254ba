/** The picture that is being read. It outlives the dialog, so that closing that drops no correction. */
import { computed, signal } from "@preact/signals";
import { type History, pushed, redone, undone } from "../../model/history";
import { openBoard } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { setPictureHeld } from "../../state/picture";
import { solve } from "../../state/search";
import type { Image } from "./image";
import { tilesOf } from "./tiles";
import { outcomeOf, type Version } from "./version";
import { type Candidate, draftOfCells } from "./weigh";

export interface Session {
  readonly image: Image;
  readonly boards: readonly Candidate[];
  /** From when a board has been chosen. */
  readonly history?: History<Version>;
  /** The corrections of the version that was last opened. */
  readonly used?: Version["painted"];
}

const current = signal<Session | undefined>(undefined);

export const session = computed(() => current.value);

export function begin(image: Image, boards: readonly Candidate[]): void {
  setPictureHeld(false);
  current.value = { image, boards };
}

/** Whether another picture would take the place of corrections that no board holds. */
export function hasUnusedCorrections(): boolean {
  const { history, used } = current.peek() ?? {};
  const painted = history?.present.painted ?? [];
  return painted.length > 0 && painted !== used;
}

function changeHistory(change: (history: History<Version>) => History<Version>): void {
  const old = current.peek();
  if (old?.history) current.value = { ...old, history: change(old.history) };
}

export function show(version: Version): void {
  const old = current.peek();
  if (old?.history) changeHistory((history) => pushed(history, version));
  else if (old) current.value = { ...old, history: { present: version } };
}

export function undo(): void {
  changeHistory(undone);
}

export function redo(): void {
  changeHistory(redone);
}

/** Opens the version that is shown as the board, in the picture's own tiles, and solves it. */
export function openAndSolve(): void {
  const old = current.peek();
  const version = old?.history?.present;
  if (!old || !version) return;
  const { cells, lattice } = outcomeOf(version);
  const picture = { tiles: tilesOf(old.image, lattice, cells), moves: version.moves };
  current.value = { ...old, used: version.painted };
  openBoard({ draft: draftOfCells(cells), picture });
  setPictureHeld(true);
  goToSolve();
  void solve({ still: true });
}
