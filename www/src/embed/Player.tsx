import type { ReadonlySignal } from "@preact/signals";
import { encode, type Shared } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Theme } from "../draw/theme";
import { timelineOf } from "../model/timeline";
import { createPlayback } from "../state/playback";
import { BoardView } from "../ui/board/BoardView";
import type { BoardControl } from "../ui/board/control";
import { Toasts } from "../ui/NoticeViews";
import { replayKey } from "../ui/replay/keys";
import { ReplayBar } from "../ui/replay/ReplayBar";
import { defineStrings } from "../ui/text/language";

const t = defineStrings(
  { play: "Try it yourself", open: "Open in Mayan" },
  { play: "自己试试", open: "在 Mayan 中打开" },
);

interface Props {
  shared: Shared;
  theme: ReadonlySignal<Theme>;
}

function controlOf({ shared, theme }: Props): BoardControl {
  const timeline = timelineOf(shared.puzzle, shared.moves);
  const playback = createPlayback(timeline);
  playback.goTo(shared.step ?? 0);
  return {
    playback,
    look: () => ({ theme: theme.value, arrow: "next" }),
    shortcut: (event) => replayKey(playback, event),
  };
}

export function Player(props: Props): JSX.Element {
  const [control] = useState(() => controlOf(props));
  const { puzzle, moves } = props.shared;

  useEffect(() => {
    const steer = (event: KeyboardEvent): void => {
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (event.defaultPrevented || pressesButton || modified) return;
      if (control.shortcut?.(event)) event.preventDefault();
    };
    addEventListener("keydown", steer);
    return () => {
      removeEventListener("keydown", steer);
      control.playback.pause();
    };
  }, [control]);

  return (
    <>
      <div class="embed-board">
        <BoardView control={control} />
      </div>
      {Boolean(moves?.length) && <ReplayBar playback={control.playback} />}
      <p class="embed-links">
        <a href={`./?play#${encode({ puzzle })}`} target="_blank" rel="noopener">
          {t.play}
        </a>
        <a href={`./#${encode(props.shared)}`} target="_blank" rel="noopener">
          {t.open}
        </a>
      </p>
      <Toasts />
    </>
  );
}
