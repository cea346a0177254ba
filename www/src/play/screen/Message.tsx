// The one place where the game speaks: a tip, the coach's answer, or how the game ended.

import type { Answer } from "mayan-puzzle";
import type { JSX } from "preact";
import { isEqualSwap } from "../../board/narration";
import { isAnswerSeen } from "../../state/seen";
import { Button } from "../../ui/Button";
import type { Action } from "../../ui/notices";
import { boardWords } from "../../ui/text/game";
import { sentences } from "../../ui/text/language";
import { type Advice, advice, stopThinking } from "../coach/advice";
import { type Findings, findings, lookLonger, setAnalysis } from "../coach/analysis";
import { t as coach } from "../coach/strings";
import { adviceText, findingsText, markedText } from "../coach/words";
import { streak, today } from "../daily/today";
import { showWays } from "../dialogs";
import { chapterEnd, shortest } from "../feedback/win";
import { markAided, outcome, playback, position, shownOutcome } from "../game/current";
import type { Playthrough } from "../game/playthrough";
import { dailyResult, hasStar, isCleared } from "../game/progress";
import { isMaking } from "../generate/making";
import { CAMPAIGN } from "../levels/campaign";
import { levelOf } from "../levels/order";
import { t } from "../strings";
import { Demo } from "../teach/Demo";
import type { Tip } from "../teach/ideas";
import { askForMistake, refusal } from "./actions";

interface Said extends Tip {
  headline?: string;
  /** What only a screen reader gets, since the board shows it. */
  unseen?: string | undefined;
  tone?: "good" | "warn" | "bad" | "thinking";
  action?: Action | undefined;
  /** It is still changing, so a screen reader should wait. */
  busy?: boolean;
}

/** The player's moves against the shortest. Only a proof is called that. */
function comparison(moves: number, best: Answer | undefined): string | undefined {
  if (best?.status !== "solved") return best?.lowerBound ? t.atLeast(best.lowerBound) : undefined;
  const { length } = best.moves;
  if (best.optimal) return length === moves ? t.isShortest : t.shortestIs(length);
  return length < moves ? t.shorterKnown(length) : t.atLeast(best.lowerBound ?? 1);
}

function remark(won: Playthrough): string | undefined {
  const { source, aided, puzzle } = won;
  if (source.kind === "daily") {
    if (!dailyResult(today(), source.game)) return t.todayWaits;
    return t.streak(streak(source.game));
  }
  const found = levelOf(won);
  if (!found) return undefined;
  if (chapterEnd.value) return found.pack.levels.every(isCleared) ? t.packDone : undefined;
  if (!aided) return t.starEarned;
  if (hasStar(found.level)) return undefined;
  return isAnswerSeen(puzzle) ? t.noStarSeen : t.noStar;
}

function ofWin(won: Playthrough): Said {
  // The campaign's limits are its shortest lengths, so there the comparison would never vary.
  const isCampaign = levelOf(won)?.id === CAMPAIGN;
  const text = sentences(!isCampaign && comparison(won.at, shortest.value), remark(won));
  return { headline: t.won(won.at), text: isMaking.value ? t.making : text, tone: "good" };
}

function mistakeAction(): Action {
  return { label: coach.review, run: askForMistake };
}

function ofAdvice(given: Advice, game: Playthrough): Said {
  const said = { text: adviceText(given, game), unseen: markedText(given, game) };
  if (given.kind === "thinking" || (given.kind === "count" && given.counting)) {
    return { ...said, tone: "thinking", action: { label: coach.stop, run: stopThinking } };
  }
  if (given.kind === "count" && given.solutions.lines.length > 0) {
    const run = (): void => {
      if (outcome.peek() !== "won") markAided();
      showWays(given.from, given.solutions.lines);
    };
    return { ...said, tone: "good", action: { label: coach.step, run } };
  }
  if (given.kind === "lost") return { ...said, tone: "bad", action: mistakeAction() };
  return { ...said, tone: given.kind === "hint" || given.kind === "on-track" ? "good" : "warn" };
}

function ofAnalysis(so: Findings): Said {
  const action =
    so.ended && so.found && !so.found.finished
      ? { label: coach.lookLonger, run: lookLonger }
      : { label: coach.hide, run: () => setAnalysis(false) };
  return { text: findingsText(so), action, busy: !so.ended };
}

function ofGame(game: Playthrough, tip: Tip | undefined): Said | undefined {
  const why = refusal.value;
  if (why && outcome.value === "open") return { text: boardWords().refusals[why], tone: "warn" };
  if (advice.value) return ofAdvice(advice.value, game);
  if (shownOutcome.value === "won") return ofWin(game);
  if (shownOutcome.value === "lost") {
    const text = t.blocksLeft(position.value?.columns.flat().length ?? 0);
    const action = game.at > 0 ? mistakeAction() : undefined;
    return { headline: t.outOfMoves, text, tone: "bad", action };
  }
  if (findings.value) return ofAnalysis(findings.value);
  if (isEqualSwap(playback.timeline.value, game.at - 1)) return { text: t.equalSwap };
  const needsGoal = game.at === 0 && levelOf(game)?.id !== CAMPAIGN;
  return tip ?? (needsGoal ? { text: t.goal(game.puzzle.limit) } : undefined);
}

export function Message({ game, tip }: { game: Playthrough; tip: Tip | undefined }): JSX.Element {
  const said = ofGame(game, tip);
  return (
    <div class={tip ? "play-speech roomy" : "play-speech"}>
      <div class={said ? `play-message ${said.tone ?? ""}` : "play-message sr-only"}>
        {said?.idea && <Demo idea={said.idea} />}
        <p role="status" aria-busy={said?.busy}>
          {said?.headline && <b>{said.headline} </b>}
          {said?.text}
          {said?.unseen && <span class="sr-only"> {said.unseen}</span>}
        </p>
        {said?.action && <Button onClick={said.action.run}>{said.action.label}</Button>}
      </div>
    </div>
  );
}
