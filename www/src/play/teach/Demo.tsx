import type { JSX } from "preact";
import { useCallback, useEffect, useMemo } from "preact/hooks";
import { timeOfReach } from "../../board/game";
import { drawBoard, type Look, layoutOf } from "../../draw/board";
import { usedPart } from "../../draw/layout";
import { drawArrow } from "../../draw/marks";
import { roundRect, type Surface } from "../../draw/surface";
import { type Timeline, timelineOf } from "../../model/timeline";
import { theme } from "../../state/settings";
import { Picture } from "../../ui/board/Picture";
import { drawCascade } from "../feedback/cascade";
import { createClock } from "../feedback/clock";
import { t } from "../strings";
import { drawHand, HAND_MS, handAt } from "./hand";
import { EXAMPLES, type Idea } from "./ideas";

/** When the hand lets go of the block, within one showing of a move. */
const DROPPED_MS = 1100;
/** An example runs slower than a game, so that each fall and clear can be followed. */
const SPEED = 0.7;
const SHOWINGS = 2;

/** The time that each move is given: for the hand, for what follows, and for a look at the result. */
function turnsOf({ stops }: Timeline): number[] {
  return stops.slice(1).map((stop, index) => {
    const after = (stop - (stops[index] ?? 0)) / SPEED;
    return Math.max(HAND_MS, DROPPED_MS + after + 200);
  });
}

function drawExample(surface: Surface, timeline: Timeline, look: Look, elapsed?: number): void {
  const turns = turnsOf(timeline);
  let [index, within] = [0, elapsed ?? 0];
  for (let turn = turns[0] ?? 0; within >= turn; turn = turns[index] ?? 0) {
    within -= turn;
    index = (index + 1) % turns.length;
  }
  const move = timeline.moves[index];
  if (!move) return;
  const hand = handAt(elapsed === undefined ? undefined : Math.min(within, HAND_MS - 1));
  const dragged = timeOfReach(timeline, index, hand.reach);
  const since = Math.max(0, within - DROPPED_MS) * SPEED;
  const time = Math.min(timeline.stops[index + 1] ?? 0, dragged + since);
  const overlay: Look["overlay"] = (_, layout) => {
    drawCascade(surface, layout, timeline, time);
    if (elapsed === undefined) drawArrow(surface, layout, move);
    else drawHand(surface, layout, move, hand);
  };
  drawBoard(surface, timeline, time, { ...look, overlay });
}

/** Shows an idea on a tiny board, a couple of times and again on a press. */
export function Demo({ idea }: { idea: Idea }): JSX.Element {
  const clock = useMemo(createClock, []);
  const { timeline, look } = useMemo(() => {
    const { puzzle, moves } = EXAMPLES[idea]();
    const laidOut = timelineOf(puzzle, moves);
    const own: Partial<Look> = {
      crop: usedPart(laidOut),
      margins: { side: 16, top: 30, bottom: 30 },
      frame: (surface, { width, height }) =>
        surface.path(roundRect(0, 0, width, height, 36), { fill: "#2b2b33" }),
    };
    return { timeline: laidOut, look: own };
  }, [idea]);
  const draw = useCallback(
    (surface: Surface) =>
      drawExample(surface, timeline, { theme: theme.value, ...look }, clock.elapsed.value),
    [timeline],
  );
  const show = (): (() => void) =>
    clock.run(SHOWINGS * turnsOf(timeline).reduce((sum, turn) => sum + turn));
  useEffect(show, [timeline]);

  const { width, height } = layoutOf(timeline, look);
  const style = { width: `${Math.min(116, (66 * width) / height)}px` };
  return (
    <button type="button" class="play-demo" style={style} aria-label={t.showAgain} onClick={show}>
      <Picture class="thumbnail" width={width} height={height} draw={draw} />
    </button>
  );
}
