import { batch, signal } from "@preact/signals";
import type { Move, Puzzle } from "mayan-puzzle";

export const TABS = ["solve", "edit", "play"] as const;

export type Tab = (typeof TABS)[number];

export const tab = signal<Tab>("solve");

/**
 * A puzzle, with the moves to play on from if it is taken over from a replay; an address that
 * names something to play; or the text of a pack.
 */
export type PlayRequest = { puzzle: Puzzle; moves?: Move[] } | { url: URL } | { text: string };

/** The Play tab takes this and clears it. */
export const playRequest = signal<PlayRequest | undefined>(undefined);

export function requestPlay(request: PlayRequest): void {
  batch(() => {
    playRequest.value = request;
    tab.value = "play";
  });
}
