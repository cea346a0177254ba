import type { Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { timelineOf } from "../../model/timeline";
import { Thumbnail } from "../../ui/board/Thumbnail";
import { keyOf } from "../game/playthrough";

export function PuzzlePicture({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const props = useMemo(() => {
    const timeline = timelineOf(puzzle);
    const { width, rows } = timeline.size;
    // A square of the board at least, so that low levels are not specks under empty rows.
    const shown = Math.min(rows, Math.max(width, ...puzzle.columns.map(({ length }) => length)));
    return { timeline, look: { crop: { x: 0, width, rows: shown } } };
  }, [keyOf(puzzle)]);
  return <Thumbnail {...props} />;
}
