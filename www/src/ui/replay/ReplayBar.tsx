import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playback, Speed } from "../../board/playback";
import { showReplayBar } from "../../board/replay-bar";
import "../../board/replay-bar.css";
import { changeSettings, settings } from "../../state/settings";
import { announce } from "../notices";
import { boardWords } from "../text/game";

export function ReplayBar({ playback }: { playback: Playback }): JSX.Element {
  const ref = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const speed = (): Speed => settings.value.speed;
    const setSpeed = (speed: Speed): void => changeSettings({ speed });
    const source = { playback, words: boardWords, speed, setSpeed, announce };
    return ref.current ? showReplayBar(ref.current, source) : undefined;
  }, [playback]);
  return <fieldset ref={ref} class="replay-bar" />;
}
