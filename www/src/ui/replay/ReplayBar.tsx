import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playback } from "../../board/playback";
import { showReplayBar } from "../../board/replay-bar";
import "../../board/replay-bar.css";
import { changeSettings, SPEEDS, settings } from "../../state/settings";
import { announce } from "../notices";
import { boardWords } from "../text/game";

function changeSpeed(): void {
  changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(settings.peek().speed) + 1) % SPEEDS.length] });
}

export function ReplayBar({ playback }: { playback: Playback }): JSX.Element {
  const ref = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const speed = (): number => settings.value.speed;
    const source = { playback, words: boardWords, speed, changeSpeed, announce };
    return ref.current ? showReplayBar(ref.current, source) : undefined;
  }, [playback]);
  return <fieldset ref={ref} class="replay-bar" />;
}
