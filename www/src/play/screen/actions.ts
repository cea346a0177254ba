// What the game's buttons, keys and gestures do, and what is said and sounded about it.

import { type ReadonlySignal, signal } from "@preact/signals";
import { createMover } from "../../board/mover";
import type { Refusal } from "../../board/words";
import { coloursMoved, timelineOf } from "../../model/timeline";
import { linkTo } from "../../platform/address";
import { openShared } from "../../state/document";
import { goToSolve } from "../../state/navigation";
import { showDialog } from "../../ui/dialog-registry";
import { announce } from "../../ui/notices";
import { errorText } from "../../ui/text/errors";
import { boardWords, cellName, describeMove } from "../../ui/text/game";
import { findMistake, hint } from "../coach/advice";
import { showDailyResult } from "../dialogs";
import { silenceMove, soundMove } from "../feedback/cues";
import { playSound } from "../feedback/sound";
import { chapterEnd } from "../feedback/win";
import {
  current,
  goToStep,
  outcome,
  playback,
  playMove,
  positionKey,
  restartGame,
} from "../game/current";
import { movesLeft, type Playthrough, played } from "../game/playthrough";
import { cancelMaking, isMaking, makePuzzle } from "../generate/making";
import { CAMPAIGN } from "../levels/campaign";
import { levelAfter, levelOf } from "../levels/order";
import { goToLevel, goToMap, goToPuzzle } from "../navigation";
import { dismissProblem, reportProblem } from "../problems";
import { routeOf } from "../routes";
import { t } from "../strings";
import { noteIdeasLearnt } from "../teach/ideas";
import { titleOf } from "../titles";

const lastRefusal = signal<Refusal | undefined>(undefined);

/** Why the last try at a move came to nothing. */
export const refusal: ReadonlySignal<Refusal | undefined> = lastRefusal;

/** Tells a screen reader where the game now stands. */
function narrate(): void {
  const game = current.peek();
  if (!game) return;
  const timeline = playback.timeline.peek();
  const move = game.line[game.at - 1];
  const [colour = 0] = coloursMoved(timeline, game.at - 1);
  const [before = 0, after = 0] = timeline.rests.slice(game.at - 1).map(({ length }) => length);
  const left = movesLeft(game);
  const words = [
    move ? t.played(game.at, describeMove(move, colour)) : t.atStart,
    move && before > after && t.blocksCleared(before - after),
    left !== undefined && outcome.peek() === "open" && t.leftNow(left),
  ];
  announce(words.filter(Boolean).join(" "));
}

function afterMove(): void {
  const game = current.peek();
  if (!game) return;
  soundMove(game.at - 1);
  narrate();
  if (outcome.peek() === "won") noteIdeasLearnt(game.puzzle);
}

export const mover = createMover({
  playback,
  game: () => current.peek(),
  onMove: (move, reach) => playMove(move, reach) && afterMove(),
  onRefused(why) {
    lastRefusal.value = why;
    playSound({ kind: "refuse" });
  },
  onSelect(colour) {
    lastRefusal.value = undefined;
    if (!colour) return;
    playSound({ kind: "pick" });
    announce(boardWords().picked(cellName(colour)));
  },
});

function letGo(): void {
  mover.release();
  lastRefusal.value = undefined;
}

/** Lets go of the block whenever the position changes, until the returned function is called. */
export function followPosition(): () => void {
  const stop = positionKey.subscribe(letGo);
  return () => {
    stop();
    silenceMove();
  };
}

export function undo(): void {
  silenceMove();
  if (!goToStep((current.peek()?.at ?? 0) - 1)) return;
  playSound({ kind: "undo" });
  narrate();
}

export function redo(): void {
  if (goToStep((current.peek()?.at ?? 0) + 1)) afterMove();
}

export function restart(): void {
  if (current.peek()?.at === 0) return;
  silenceMove();
  cancelMaking();
  dismissProblem();
  restartGame();
  playSound({ kind: "undo" });
  narrate();
}

export function askForHint(): void {
  letGo();
  if (outcome.peek() === "open") playSound({ kind: "hint" });
  hint(mover.play);
}

export function askForMistake(): void {
  letGo();
  findMistake();
}

/** Shares the puzzle, and the moves only if the player then asks for them. */
export function shareGame(game: Playthrough): void {
  const { puzzle } = game;
  const moves = played(game);
  const subject = {
    shared: { puzzle, ...(moves.length > 0 && { moves }) },
    timeline: timelineOf(puzzle, moves),
    step: 0,
    title: titleOf(game),
    challenge: linkTo(routeOf(game)),
  };
  showDialog("share", { subject });
}

export function openInSolve(game: Playthrough): void {
  const moves = played(game);
  openShared({ puzzle: game.puzzle, ...(moves.length > 0 && { moves }) }, "game", titleOf(game));
  goToSolve();
}

export interface NextStep {
  label: string;
  run(): void;
}

/** The natural thing to do after a win. */
export function nextStep(won: Playthrough): NextStep {
  const { source } = won;
  if (source.kind === "daily") {
    return { label: t.shareResult, run: () => showDailyResult(source.date, source.game) };
  }
  if (source.kind === "generated") {
    if (isMaking.value) return { label: t.cancel, run: cancelMaking };
    // It is made as this one was, whatever has been tried under New puzzle since.
    const recipe = { ...(source.recipe ?? { difficulty: source.difficulty }), seed: undefined };
    const run = (): void => {
      dismissProblem();
      makePuzzle(recipe).then(
        (made) => made && goToPuzzle(made),
        (error: unknown) => reportProblem(errorText(error)),
      );
    };
    return { label: t.another, run };
  }
  const found = levelOf(won);
  const next = found && levelAfter(found);
  if (!next) return { label: found?.id === CAMPAIGN ? t.toMap : t.playOn, run: goToMap };
  const isNewChapter = chapterEnd.value && next.chapter.number !== found.chapter.number;
  return { label: isNewChapter ? t.nextChapter : t.next, run: () => goToLevel(next) };
}
