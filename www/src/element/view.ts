// Fills an element's shadow root: the board, its controls, the caption and any message.

import { computed, effect, untracked } from "@preact/signals-core";
import { create, type Dispose, disposeAll, setAttributes } from "../board/dom";
import type { BoardInput } from "../board/input";
import replayBarCss from "../board/replay-bar.css?inline";
import { showBoard } from "../board/view";
import viewCss from "../board/view.css?inline";
import { WORDS } from "../board/words";
import { type Look, layoutOf } from "../draw/board";
import { isLight } from "../draw/colour";
import { themes } from "../draw/theme";
import { errorText } from "../model/error-text";
import { sameCell, stepAt } from "../model/timeline";
import { shortcut, showPlayControls, showReplayControls, type Voice } from "./controls";
import elementCss from "./element.css?inline";
import { marksOverlay, rowsInUse } from "./marks";
import type { BoardState } from "./state";
import { restyled, type Surroundings } from "./surroundings";
import { ELEMENT_WORDS } from "./words";

let sheet: CSSStyleSheet | undefined;

/** One for all boards. Unlike a `<style>`, it is allowed by a strict Content-Security-Policy. */
function styleSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(viewCss + replayBarCss + elementCss);
  return sheet;
}

function inputOf(state: BoardState, voice: Voice, look: () => Look): BoardInput {
  const { playback, mover } = state;
  const watching: BoardInput = { playback, shortcut: (event) => shortcut(state, event) };
  if (state.mode.value !== "play") return watching;
  return {
    ...watching,
    ...mover.input,
    describe: (cell) => (sameCell(mover.selected.value, cell) ? voice.board().selected : undefined),
    look() {
      const [author, hand] = [look().overlay, mover.look()];
      const overlay: Look["overlay"] = (surface, layout) => {
        author?.(surface, layout);
        hand.overlay?.(surface, layout);
      };
      return { ...hand, arrow: undefined, overlay };
    },
  };
}

/** What there is to say about the search, or about the reader's last move. */
function noteOf(state: BoardState, voice: Voice): string {
  const [t, search, puzzle] = [voice.element(), state.search.value, state.puzzle.value];
  const { limit, goal = "shortest" } = puzzle ?? {};
  if (state.mode.value === "play" && state.tooSoon.value) return t.tooSoon(limit ?? 0);
  const spent = state.mode.value === "play" && state.step.value >= (limit ?? Infinity);
  const refusal = state.refusal.value ?? (spent && state.atRest.value && "out-of-moves");
  if (refusal && !state.cleared.value) return voice.board().refusals[refusal];
  if (!search) return "";
  if (search === "running") return t.solving;
  if (search.status === "unknown") return t.unknown;
  if (search.status === "solved") return search.finished ? "" : t.unproven;
  return limit === undefined ? t.unsolvable : t.unsolvableIn[goal](limit);
}

/** A live region speaks whenever its text is set, so a text that stays is left alone. */
function showText(element: HTMLElement, text: () => string): Dispose {
  return computed(text).subscribe((value) => {
    element.textContent = value;
  });
}

export function showElement(root: ShadowRoot, state: BoardState, around: Surroundings): Dispose {
  const { playback } = state;
  const area = create("div", { class: "area" });
  const controls = create("div", { part: "controls" });
  const captionText = create("span");
  const caption = create("p", { class: "caption", part: "caption" }, captionText);
  const note = create("p", { class: "note", part: "note", role: "status" });
  const spoken = create("p", { class: "spoken", "aria-live": "polite" });
  const frame = create("div", { class: "frame" }, area, controls, caption, note, spoken);
  root.adoptedStyleSheets = [styleSheet()];
  root.replaceChildren(around.probes, frame);

  const voice: Voice = {
    board: () => WORDS[around.language.value],
    element: () => ELEMENT_WORDS[around.language.value],
    announce(text) {
      // A replay that runs by itself would talk over the article around it.
      if (playback.playing.peek() && !root.activeElement) return;
      const own = state.style.peek()?.captions[state.step.peek() - 1];
      spoken.textContent = own ? `${text} ${own}` : text;
    },
  };
  const pageTheme = computed(() =>
    isLight(around.palette.value.text ?? "#000000") ? "dark" : "light",
  );
  const look = computed((): Look => {
    const { theme = "auto", marks = [], crop, coordinates, numbers } = state.style.value ?? {};
    const palette = around.palette.value;
    return {
      theme: restyled(themes[theme === "auto" ? pageTheme.value : theme], palette),
      colours: palette.blocks,
      coordinates,
      numbers,
      crop: crop ? rowsInUse(playback.timeline.value, marks) : undefined,
      arrow: "next",
      overlay: marksOverlay(marks, state.atRest.value ? state.step.value : undefined),
    };
  });
  const input = computed(() => inputOf(state, voice, () => look.value));

  function showParts(): Dispose {
    const board = area.appendChild(create("div", { class: "board", part: "board" }));
    const mode = state.mode.peek();
    return disposeAll(
      showBoard(board, {
        input: () => input.value,
        look: () => look.value,
        words: voice.board,
        label: () => voice.board().board,
        inView: () => around.inView.value,
      }),
      ...(mode === "replay" ? [showReplayControls(controls, state, voice)] : []),
      ...(mode === "play" ? [showPlayControls(controls, state, voice)] : []),
      () => board.remove(),
    );
  }

  function showError(): Dispose {
    const alert = create("p", { class: "error", part: "error", role: "alert" });
    frame.prepend(alert);
    const text = (): string => errorText(state.error.value, around.language.value);
    return disposeAll(showText(alert, text), () => alert.remove());
  }

  const shown = computed(() => (state.error.value ? "error" : state.mode.value));
  return disposeAll(
    effect(() => {
      frame.dataset.shown = shown.value ?? "nothing";
      return shown.value && untracked(shown.value === "error" ? showError : showParts);
    }),
    effect(() => {
      const { width, height } = layoutOf(playback.timeline.value, look.value);
      area.style.aspectRatio = `${width} / ${height}`;
      setAttributes(frame, { lang: around.language.value, "data-page": pageTheme.value });
    }),
    around.watch(frame),
    showText(note, () => noteOf(state, voice)),
    effect(() => {
      const captions = state.style.value?.captions ?? [];
      const longest = captions.reduce((a, b) => (b.length > a.length ? b : a), "");
      setAttributes(caption, { "data-longest": longest || undefined });
    }),
    showText(captionText, () => {
      // A move's caption stays for as long as the move is under way.
      const step = stepAt(playback.timeline.value, playback.time.value);
      return state.style.value?.captions[step] ?? "";
    }),
  );
}
