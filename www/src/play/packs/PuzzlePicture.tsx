import type { Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { timelineOf } from "../../model/timeline";
import { Thumbnail } from "../../ui/board/Thumbnail";
import { keyOf } from "../game/playthrough";

export function PuzzlePicture({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const timeline = useMemo(() => timelineOf(puzzle), [keyOf(puzzle)]);
  return <Thumbnail timeline={timeline} />;
}
