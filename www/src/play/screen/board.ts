// What the game draws on the board, what it adds to the cells' names, and its keys.

import { computed, effect, untracked } from "@preact/signals";
import { type Cell, type Move, solve } from "mayan-puzzle";
import type { Look } from "../../draw/board";
import { drawArrow, drawMark } from "../../draw/marks";
import { sameCell } from "../../model/timeline";
import type { BoardControl } from "../../ui/board/control";
import { boardWords } from "../../ui/text/game";
import { advice } from "../coach/advice";
import { distinctMoves, findings, isAnalysisOn, setAnalysis } from "../coach/analysis";
import { drawMistake, drawOutlooks, drawSpotlight } from "../coach/overlay";
import { t as coach } from "../coach/strings";
import { outlooksAt } from "../coach/words";
import { drawCascade } from "../feedback/cascade";
import { createClock } from "../feedback/clock";
import { isSoundOn, setSound } from "../feedback/sound";
import { atRest, current, gameKey, outcome, playback } from "../game/current";
import { goToMap } from "../navigation";
import { isNight } from "../scenery/Backdrop";
import { drawShrine, shrineMargins } from "../scenery/shrine";
import { drawHand, HAND_MS, handAt } from "../teach/hand";
import { isFirstLevel } from "../teach/ideas";
import { sceneOf } from "../titles";
import { askForHint, askForMistake, mover, nextStep, redo, restart, undo } from "./actions";

/** A lower board would leave no room for the medal of a win. */
const FEWEST_ROWS = 3;

/** The shrine, just high enough for the puzzle: no move lifts a block above the highest. */
export const framing = computed((): Pick<Look, "crop" | "margins" | "frame"> => {
  const game = gameKey.value && current.peek();
  if (!game) return {};
  const { size } = playback.timeline.peek();
  const highest = Math.max(FEWEST_ROWS, ...game.puzzle.columns.map(({ length }) => length));
  const rows = Math.min(size.rows, highest);
  const scene = sceneOf(game);
  return {
    crop: { x: 0, width: size.width, rows },
    margins: shrineMargins(rows),
    frame: (surface, layout) => drawShrine(surface, layout, scene, isNight()),
  };
});

const firstLevelMove = computed(() => {
  const game = gameKey.value && current.peek();
  return game && isFirstLevel(game) ? solve(game.puzzle).moves[0] : undefined;
});

/** The move that the hand shows: that of the first level, or a hint's second step. */
const pointedMove = computed((): Move | undefined => {
  const given = advice.value;
  if (given) return given.kind === "hint" && given.shown === "way" ? given.line[0] : undefined;
  return current.value?.at === 0 ? firstLevelMove.value : undefined;
});

const handClock = createClock();
/** After so many showings the hand rests on the block, since an idle page draws nothing. */
const HAND_SHOWINGS = 4;

/** Moves the hand whenever it has a move to show, until the returned function is called. */
export function keepHandMoving(): () => void {
  return effect(() =>
    pointedMove.value ? untracked(() => handClock.run(HAND_SHOWINGS * HAND_MS)) : undefined,
  );
}

/** These marks would hide each other, so only the most telling is drawn. */
function overlayAtRest(held: Look["overlay"]): Look["overlay"] {
  const [given, pointed, found] = [advice.value, pointedMove.value, findings.value?.found];
  if (found && !pointed) {
    return (surface, layout) => drawOutlooks(surface, layout, distinctMoves(found));
  }
  if (held) return held;
  if (pointed) {
    const hand = handAt(handClock.elapsed.value);
    return (surface, layout) => {
      drawArrow(surface, layout, pointed);
      drawHand(surface, layout, pointed, hand);
    };
  }
  if (given?.kind === "hint") {
    return (surface, layout) => {
      drawSpotlight(surface, layout, [given.line[0]]);
      drawMark(surface, layout, { ...given.line[0], kind: "hint" });
    };
  }
  const mistake = given?.kind === "went-back" ? given.mistake : undefined;
  return mistake && ((surface, layout) => drawMistake(surface, layout, mistake));
}

function look(): Partial<Look> {
  const held = mover.look();
  const overlay: Look["overlay"] = atRest.value
    ? overlayAtRest(held.overlay)
    : (surface, layout) =>
        drawCascade(surface, layout, playback.timeline.value, playback.time.value);
  return { ...framing.value, coordinates: false, ...held, overlay };
}

function describe(cell: Cell): string | undefined {
  const [given, found] = [advice.value, findings.value?.found];
  const shown = given?.kind === "hint" ? given.line[0] : pointedMove.value;
  const words = [
    sameCell(mover.selected.value, cell) && boardWords().selected,
    sameCell(shown, cell) && coach.hinted,
    given?.kind === "went-back" && sameCell(given.mistake, cell) && coach.mistaken,
    found && outlooksAt(found, cell),
  ];
  return words.filter(Boolean).join(", ") || undefined;
}

function goOn(): void {
  const game = current.peek();
  if (game && outcome.peek() === "won") nextStep(game).run();
}

const SHORTCUTS: Record<string, (() => void) | undefined> = {
  u: undo,
  y: redo,
  r: restart,
  h: askForHint,
  w: askForMistake,
  a: () => setAnalysis(!isAnalysisOn.peek()),
  n: goOn,
  l: goToMap,
  m: () => setSound(!isSoundOn()),
};

function shortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Escape" && mover.selected.peek()) {
    mover.release();
    return true;
  }
  const run = event.key.length === 1 ? SHORTCUTS[event.key.toLowerCase()] : undefined;
  // A key that is held down would run through every step of a hint.
  if (!event.repeat || run === undo || run === redo) run?.();
  return run !== undefined;
}

export const control: BoardControl = {
  playback,
  ...mover.input,
  look,
  describe,
  shortcut,
  undo,
  redo,
};
