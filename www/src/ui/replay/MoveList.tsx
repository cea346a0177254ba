import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isEqualSwap } from "../../board/narration";
import type { Playback } from "../../board/playback";
import { coloursMoved } from "../../model/timeline";
import { MoveLabel } from "../board/MoveLabel";
import { boardWords } from "../text/game";
import "./move-list.css";

interface Props {
  playback: Playback;
  label: string;
  contest?: boolean;
}

/** Scrolls the list alone. `scrollIntoView` would scroll the page too, and hide the board. */
function reveal(list: Element, item: Element): void {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}

/** One item a move. A click plays that move. */
export function MoveList({ playback, label, contest }: Props): JSX.Element {
  const ref = useRef<HTMLOListElement>(null);
  const timeline = playback.timeline.value;
  const step = playback.step.value;
  const t = boardWords();
  const labels = useMemo(
    () =>
      timeline.moves.map((move, index) => (
        <>
          <span class="move-number">{index + 1}</span>
          <MoveLabel move={move} colour={coloursMoved(timeline, index)[0] ?? 0} contest={contest} />
          {isEqualSwap(timeline, index) && (
            <span class="move-remark" role="img" aria-label={t.equalShort} title={t.equalSwap}>
              =
            </span>
          )}
        </>
      )),
    [timeline, contest, t],
  );

  useEffect(() => {
    const item = ref.current?.children[Math.max(0, step - 1)];
    if (ref.current && item) reveal(ref.current, item);
  }, [step, timeline]);

  return (
    <ol ref={ref} class="move-list" aria-label={label}>
      {labels.map((content, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index + 1 === step ? "step" : undefined}
            onClick={() => {
              playback.goTo(index);
              playback.animateTo(index + 1);
            }}
          >
            {content}
          </button>
        </li>
      ))}
    </ol>
  );
}
