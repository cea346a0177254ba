import type { Move, Puzzle } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { timelineOf } from "../../model/timeline";
import { createPlayback } from "../../state/playback";
import { IconButton } from "../../ui/Button";
import { BoardView } from "../../ui/board/BoardView";
import type { BoardControl } from "../../ui/board/control";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { MoveList } from "../../ui/replay/MoveList";
import { ReplayBar } from "../../ui/replay/ReplayBar";
import { t } from "./strings";

interface Props extends DialogProps {
  from: Puzzle;
  lines: Move[][];
}

/** Steps through the shortest solutions on a board of its own, so the game stays as it is. */
export default function WaysDialog({ from, lines, onClose }: Props): JSX.Element {
  const [index, setIndex] = useState(0);
  const control = useMemo<BoardControl>(
    () => ({
      playback: createPlayback(timelineOf(from, lines[0])),
      look: () => ({ arrow: "next" }),
    }),
    [from, lines],
  );
  const { playback } = control;
  useEffect(() => playback.pause, [playback]);

  function turn(by: number): void {
    const next = (index + by + lines.length) % lines.length;
    setIndex(next);
    playback.load(timelineOf(from, lines[next]));
  }

  const alone = lines.length === 1;
  return (
    <Dialog title={t.ways} onClose={onClose}>
      <div class="play-pager">
        <IconButton
          icon={icons.left}
          label={t.previousWay}
          disabled={alone}
          onClick={() => turn(-1)}
        />
        <p role="status">{t.wayOf(index + 1, lines.length)}</p>
        <IconButton icon={icons.right} label={t.nextWay} disabled={alone} onClick={() => turn(1)} />
      </div>
      <div class="play-preview">
        <BoardView control={control} label={t.preview} />
      </div>
      <ReplayBar playback={playback} />
      <MoveList playback={playback} label={t.moves} />
      <p class="hint">{t.counts}</p>
    </Dialog>
  );
}
