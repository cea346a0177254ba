import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { progressAt, stepAt, timeAt } from "../../model/timeline";
import type { Playback } from "../../state/playback";
import { changeSettings, SPEEDS, settings } from "../../state/settings";
import { Button, IconButton } from "../Button";
import { icons } from "../icons";
import { announce } from "../notices";
import { replayKey, togglePlaying } from "./keys";
import { isEqualSwap, narrate } from "./narration";
import "./replay.css";
import { t } from "./strings";

interface Props {
  playback: Playback;
}

/** More notches than this would run together. */
const MOST_NOTCHES = 30;
/** A thumb this near a notch, in moves, rests on it. */
const SNAP = 0.06;

/** Every move gets the same stretch of it, however long its cascade. */
function Scrubber({ playback }: Props): JSX.Element {
  const timeline = playback.timeline.value;
  const { length } = timeline.moves;
  const progress = progressAt(timeline, playback.time.value);
  const share = (moves: number): string => `${length && (100 * moves) / length}%`;
  const notches = length <= MOST_NOTCHES ? [...timeline.moves.keys()].slice(1) : [];

  function scrub(to: number): void {
    const notch = Math.round(to);
    playback.seek(timeAt(timeline, Math.abs(to - notch) < SNAP ? notch : to));
  }

  return (
    <div class="scrubber">
      <div class="scrubber-track" style={{ "--played": share(progress) }}>
        {notches.map((step) => (
          <i key={step} style={{ left: share(step) }} />
        ))}
      </div>
      <input
        type="range"
        aria-label={t.position}
        aria-valuetext={t.stepOf(playback.step.value, length)}
        disabled={length === 0}
        min={0}
        max={length}
        step="any"
        value={progress}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => replayKey(playback, event) && event.preventDefault()}
      />
    </div>
  );
}

function useNarration(playback: Playback): void {
  const [timeline, step] = [playback.timeline.value, playback.step.value];
  const last = useRef({ timeline, step });
  useEffect(() => {
    if (last.current.timeline === timeline && last.current.step !== step) {
      announce(narrate(timeline, step));
    }
    last.current = { timeline, step };
  }, [timeline, step]);
}

export function ReplayBar({ playback }: Props): JSX.Element {
  const { length } = playback.timeline.value.moves;
  const step = playback.step.value;
  const playing = playback.playing.value;
  const { speed } = settings.value;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  const captioned = useMemo(
    () =>
      computed(() => {
        const timeline = playback.timeline.value;
        return isEqualSwap(timeline, stepAt(timeline, playback.time.value));
      }),
    [playback],
  );
  useNarration(playback);

  // At either end a button only dims: disabling it would throw the keyboard's focus away.
  const [back, on] = [step === 0 ? "spent" : "", step === length ? "spent" : ""];
  const disabled = length === 0;
  return (
    <fieldset class="replay-bar" aria-label={t.bar}>
      {captioned.value && <p class="replay-caption">{t.equalSwap}</p>}
      <div class="replay-controls">
        <IconButton
          icon={icons.first}
          label={t.first}
          class={`replay-end ${back}`}
          disabled={disabled}
          onClick={() => playback.goTo(0)}
        />
        <IconButton
          icon={icons.back}
          label={t.previous}
          class={back}
          disabled={disabled}
          onClick={playback.previous}
        />
        <IconButton
          icon={playing ? icons.pause : icons.play}
          label={playing ? t.pause : t.play}
          class="replay-play"
          disabled={disabled}
          onClick={() => togglePlaying(playback)}
        />
        <IconButton
          icon={icons.forward}
          label={t.next}
          class={on}
          disabled={disabled}
          onClick={playback.next}
        />
        <IconButton
          icon={icons.last}
          label={t.last}
          class={`replay-end ${on}`}
          disabled={disabled}
          onClick={() => playback.goTo(length)}
        />
        <Scrubber playback={playback} />
        <span class="replay-count muted" aria-hidden="true">
          {length > 0 && `${step}/${length}`}
        </span>
        <Button
          kind="quiet"
          class="round replay-speed"
          aria-label={t.speed(speed)}
          title={t.speed(speed)}
          disabled={disabled}
          onClick={() => changeSettings({ speed: faster })}
        >
          {speed}×
        </Button>
      </div>
    </fieldset>
  );
}
