// The buttons and the scrubber under a replay.

import { computed, effect, untracked } from "@preact/signals-core";
import { progressAt, stepAt, type Timeline, timeAt } from "../model/timeline";
import { create, type Dispose, disposeAll, iconButton, setAttributes } from "./dom";
import { BOARD_ICONS } from "./icons";
import { describeEvent, isEqualSwap, narrate } from "./narration";
import { type Playback, SPEEDS, type Speed } from "./playback";
import { replayKey, togglePlaying } from "./replay-keys";
import type { Words } from "./words";

/** `words` and `speed` may read signals, and the bar follows them. */
export interface ReplaySource {
  playback: Playback;
  words(): Words;
  speed(): Speed;
  setSpeed(speed: Speed): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
}

const ICONS = {
  ...BOARD_ICONS,
  first: "M6 5v14M18 5l-7 7 7 7",
  previousEvent: "M11 8l-4 4 4 4M16 11.5v1",
  nextEvent: "M13 8l4 4-4 4M8 11.5v1",
  last: "M18 5v14M6 5l7 7-7 7",
};

/** More notches than this would run together. */
const MOST_NOTCHES = 30;
/** A thumb this near a notch, in moves, rests on it. */
const SNAP = 0.06;

/** Every move gets the same stretch of it, however long its cascade. */
function showScrubber(scrubber: HTMLElement, { playback, words }: ReplaySource): Dispose {
  const track = create("div", { class: "scrubber-track" });
  const input = create("input", { type: "range", min: 0, step: "any" });
  scrubber.append(track, input);
  input.oninput = () => {
    const to = input.valueAsNumber;
    const notch = Math.round(to);
    playback.seek(timeAt(playback.timeline.peek(), Math.abs(to - notch) < SNAP ? notch : to));
  };
  input.onkeydown = (event) => {
    if (replayKey(playback, event)) event.preventDefault();
  };

  const share = ({ moves }: Timeline, part: number): string =>
    `${moves.length && (100 * part) / moves.length}%`;
  return disposeAll(
    effect(() => {
      const timeline = playback.timeline.value;
      const steps =
        timeline.moves.length <= MOST_NOTCHES ? [...timeline.moves.keys()].slice(1) : [];
      track.replaceChildren();
      for (const step of steps) track.appendChild(create("i")).style.left = share(timeline, step);
    }),
    effect(() => {
      const timeline = playback.timeline.value;
      const progress = progressAt(timeline, playback.time.value);
      setAttributes(input, {
        max: timeline.moves.length,
        "aria-label": words().position,
        "aria-valuetext": words().stepOf(playback.step.value, timeline.moves.length),
      });
      input.valueAsNumber = progress;
      track.style.setProperty("--played", share(timeline, progress));
    }),
  );
}

/** Says where the replay stops, unless that is because another has been loaded. */
function narrateStops({ playback, words, announce }: ReplaySource): Dispose {
  let known: Timeline | undefined;
  return effect(() => {
    const [timeline, target] = [playback.timeline.value, playback.target.value];
    if (timeline === known) untracked(() => announce(narrate(words(), timeline, target)));
    known = timeline;
  });
}

/** Fills `bar`, a fieldset of the class "replay-bar". */
export function showReplayBar(bar: HTMLFieldSetElement, source: ReplaySource): Dispose {
  const { playback, words } = source;
  const { timeline, time, target } = playback;
  const first = iconButton("replay-end", () => playback.goTo(0));
  const previous = iconButton("", playback.previous);
  const previousEvent = iconButton("replay-event", playback.previousEvent);
  const play = iconButton("replay-play", () => togglePlaying(playback));
  const nextEvent = iconButton("replay-event", playback.nextEvent);
  const next = iconButton("", playback.next);
  const last = iconButton("replay-end", () => playback.goTo(timeline.peek().moves.length));
  const buttons = [first, previous, previousEvent, play, nextEvent, next, last];
  const scrubber = create("div", { class: "scrubber" });
  const count = create("span", { class: "replay-count", "aria-hidden": "true" });
  const speed = create("button", { type: "button", class: "replay-button replay-speed" });
  speed.onclick = () => source.setSpeed(SPEEDS[SPEEDS.indexOf(source.speed()) + 1] ?? SPEEDS[0]);
  const caption = create("p", { class: "replay-caption" });
  const controls = [...buttons.map(({ element }) => element), scrubber, count, speed];
  bar.replaceChildren(caption, create("div", { class: "replay-controls" }, ...controls));

  const remark = computed(() => {
    const stopped = time.value === target.value;
    const event = stopped && describeEvent(words(), timeline.value, time.value);
    if (event) return event;
    return isEqualSwap(timeline.value, stepAt(timeline.value, time.value)) ? words().equalSwap : "";
  });

  return disposeAll(
    showScrubber(scrubber, source),
    narrateStops(source),
    effect(() => {
      caption.textContent = remark.value;
    }),
    effect(() => {
      const [t, { moves, duration }] = [words(), timeline.value];
      const [atStart, atEnd] = [target.value === 0, target.value === duration];
      const toggle = playback.playing.value ? "pause" : "play";
      first.show(t.first, ICONS.first, atStart);
      previous.show(t.previous, ICONS.back, atStart);
      previousEvent.show(t.previousEvent, ICONS.previousEvent, atStart);
      play.show(t[toggle], ICONS[toggle]);
      nextEvent.show(t.nextEvent, ICONS.nextEvent, atEnd);
      next.show(t.next, ICONS.forward, atEnd);
      last.show(t.last, ICONS.last, atEnd);
      count.textContent = moves.length > 0 ? `${playback.step.value}/${moves.length}` : "";
      // As wide as its longest text, so that the scrubber never moves under a finger.
      count.style.minWidth = `${2 * String(moves.length).length + 1}ch`;
      speed.textContent = `${source.speed()}×`;
      setAttributes(speed, {
        "aria-label": t.speed(source.speed()),
        title: t.speed(source.speed()),
      });
      setAttributes(bar, { "aria-label": t.replay, disabled: moves.length > 0 ? undefined : "" });
    }),
  );
}
