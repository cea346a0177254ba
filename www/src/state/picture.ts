// The open board's tie to the picture that it was read from.

import { computed, signal } from "@preact/signals";
import { amend, doc } from "./document";

/** The id of the board whose whole picture is still in memory. Only its tiles outlast a reload. */
const held = signal<string | undefined>(undefined);

export const isPictureHeld = computed(() => held.value === doc.value.id);

/** Says whether the picture in memory is the open board's. */
export function setPictureHeld(isHeld: boolean): void {
  held.value = isHeld ? doc.peek().id : undefined;
}

export function setLevelMoves(moves: number | undefined): void {
  const { picture } = doc.peek();
  if (picture) amend({ picture: { ...picture, moves } });
}
