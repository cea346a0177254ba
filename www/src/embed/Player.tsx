import type { ReadonlySignal } from "@preact/signals";
import { encode, type Shared } from "mayan-puzzle";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import type { BoardControl } from "../board/control";
import type { Theme } from "../draw/theme";
import { defineStrings } from "../i18n";
import { replayKey } from "../replay/keys";
import { ReplayBar } from "../replay/ReplayBar";
import { createPlayback } from "../state/playback";
import { timelineOf } from "../state/timeline";
import { Toasts } from "../ui/NoticeViews";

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
