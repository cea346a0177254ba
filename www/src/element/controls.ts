// What stands under the board in each mode, and what keys do there.

import { effect, untracked } from "@preact/signals-core";
import { create, type Dispose, disposeAll, iconButton } from "../board/dom";
import { columnsOf } from "../board/game";
import { BOARD_ICONS } from "../board/icons";
import { narrate } from "../board/narration";
import { showReplayBar } from "../board/replay-bar";
import { replayKey } from "../board/replay-keys";
import { cellName, type Words } from "../board/words";
import { timelineOf } from "../model/timeline";
import type { BoardState } from "./state";
import type { ElementWords } from "./words";

/** The words of the present language, and a way to say them to a screen reader. */
export interface Voice {
  board(): Words;
  element(): ElementWords;
  announce(text: string): void;
}

export function showReplayControls(parent: HTMLElement, state: BoardState, voice: Voice): Dispose {
  const { playback, speed } = state;
  const bar = parent.appendChild(create("fieldset", { class: "replay-bar" }));
  return disposeAll(
    showReplayBar(bar, {
      playback,
      words: voice.board,
      announce: voice.announce,
      speed: () => speed.value,
      setSpeed(next) {
        speed.value = next;
      },
    }),
    effect(() => {
      bar.hidden = playback.timeline.value.moves.length === 0 && state.search.value !== "running";
    }),
    () => bar.remove(),
  );
}

export function showPlayControls(parent: HTMLElement, state: BoardState, voice: Voice): Dispose {
  const undo = iconButton("", () => state.undo());
  const restart = iconButton("", () => state.goTo(0));
  const count = create("span");
  const bar = create("div", { class: "play-bar" }, undo.element, count, restart.element);
  parent.append(bar);
  let said = state.step.peek();

  return disposeAll(
    effect(() => {
      const [t, step, limit] = [voice.element(), state.step.value, state.puzzle.value?.limit];
      undo.show(t.undo, BOARD_ICONS.undo, step === 0);
      restart.show(t.restart, BOARD_ICONS.restart, step === 0);
      const won = state.cleared.value && !state.tooSoon.value;
      bar.classList.toggle("won", won);
      if (won) count.textContent = t.won(step);
      else
        count.textContent = limit === undefined ? t.made(step) : t.left(Math.max(0, limit - step));
    }),
    effect(() => {
      const game = state.game();
      if (!game || game.at === said) return;
      said = game.at;
      const timeline = timelineOf(game.puzzle, game.line.slice(0, game.at));
      untracked(() => voice.announce(narrate(voice.board(), timeline, timeline.duration)));
    }),
    state.mover.selected.subscribe((block) => {
      const game = state.game();
      const colour = block && game && columnsOf(game)[block.x]?.[block.y];
      if (colour) voice.announce(voice.board().picked(cellName(voice.board(), colour)));
    }),
    () => bar.remove(),
  );
}

/** Acts on a key anywhere in the element, and says whether it was one of the element's. */
export function shortcut(state: BoardState, event: KeyboardEvent): boolean {
  const [mode, key] = [state.mode.peek(), event.key.toLowerCase()];
  const withControl = event.ctrlKey || event.metaKey;
  if (event.altKey) return false;
  if (mode === "replay") {
    const pressesButton = key === " " && event.composedPath()[0] instanceof HTMLButtonElement;
    return !withControl && !pressesButton && replayKey(state.playback, event);
  }
  if (mode !== "play") return false;
  if (key === (withControl ? "z" : "u")) state.undo();
  else if (key === "r" && !withControl) state.goTo(0);
  else return false;
  return true;
}
