import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { drawBoard, type Look, layoutOf } from "../../draw/board";
import type { Surface } from "../../draw/surface";
import type { Timeline } from "../../model/timeline";
import { theme } from "../../state/settings";
import { Picture } from "./Picture";

interface Props {
  timeline: Timeline;
  step?: number;
  look?: Partial<Look>;
}

/** A still picture of a board, as wide as its parent unless the CSS says otherwise. */
export function Thumbnail({ timeline, step = 0, look }: Props): JSX.Element {
  const { width, height } = layoutOf(timeline, look);
  const draw = useCallback(
    (surface: Surface) =>
      drawBoard(surface, timeline, timeline.stops[step] ?? 0, { theme: theme.value, ...look }),
    [timeline, step, look],
  );
  return <Picture class="thumbnail" width={width} height={height} draw={draw} />;
}
