// The document's replay.

import { computed, effect, untracked } from "@preact/signals";
import { stillTimeline, timelineOf } from "../model/timeline";
import { doc, draft, puzzle } from "./document";
import { createPlayback } from "./playback";

export const replay = createPlayback(stillTimeline([[0]]));

const moves = computed(() => doc.value.moves);

/** Keeps the replay on the document's board and moves. */
export function followDocument(): void {
  effect(() => {
    const timeline = puzzle.value
      ? timelineOf(puzzle.value, moves.value)
      : stillTimeline(draft.value.cells);
    untracked(() => replay.load(timeline, doc.value.step));
  });
}
