import type { Answer } from "mayan-puzzle";
import type { JSX } from "preact";
import { Button } from "../ui/Button";
import type { Action } from "../ui/notices";
import { isEqualSwap } from "../ui/replay/narration";
import { focusBoard } from "./actions";
import { type Advice, advice, hurry, review } from "./coach/advice";
import { t as coach } from "./coach/strings";
import { adviceText } from "./coach/words";
import type { Attempt } from "./game/attempt";
import { dailyKey, resultOf } from "./game/progress";
import { atRest, attempt, markAided, outcome, playback, refusal } from "./game/table";
import { shortest, winShown } from "./game/win";
import { openWays } from "./lazy";
import { streakUpTo } from "./levels/dates";
import { isCleared, translated } from "./levels/shelf";
import { cancelMaking, making } from "./levels/start";
import { sentences, t } from "./strings";
import { levelOf } from "./titles";

const LEVELS_WITH_HOW_TO = 3;

interface Said {
  text: string;
  tone?: "good" | "warn";
  /** Its button goes once it is pressed, unless it `stays`. */
  action?: Action & { stays?: boolean };
}

/** The player's moves against the shortest. Only a proof is called that. */
function comparison(moves: number, best: Answer | undefined): string | undefined {
  if (best?.status !== "solved") return best?.lowerBound ? t.atLeast(best.lowerBound) : undefined;
  const { length } = best.moves;
  if (best.optimal) return length === moves ? t.isShortest : t.shortestIs(length);
  return length < moves ? t.shorterKnown(length) : t.atLeast(best.lowerBound ?? 1);
}

function milestone(won: Attempt): string | undefined {
  const { source } = won;
  if (source.kind === "daily") {
    const days = streakUpTo(source.date, (date) => !!resultOf(dailyKey(date, source.game)));
    return days > 1 ? t.streak(days) : undefined;
  }
  const found = levelOf(won);
  if (!found) return undefined;
  const { levels } = found.pack;
  if (levels.every(isCleared)) return t.packDone;
  const chapter = levels.filter((level) => level.chapter === found.level.chapter);
  return chapter.every(isCleared) ? t.chapterDone : undefined;
}

function ofAdvice(given: Advice, now: Attempt): Said {
  const text = adviceText(given, now);
  if (given.kind === "thinking" || (given.kind === "count" && given.counting)) {
    return { text, action: { label: coach.stop, run: hurry } };
  }
  if (given.kind === "count" && given.solutions.lines.length > 0) {
    const run = (): void => {
      if (outcome.peek() !== "won") markAided();
      openWays(given.from, given.solutions.lines);
    };
    return { text, tone: "good", action: { label: coach.step, run, stays: true } };
  }
  if (given.kind === "lost") return { text, tone: "warn", action: takeBack() };
  const isGood = given.kind === "hint" || given.kind === "on-track" || given.kind === "went-back";
  return { text, tone: isGood ? "good" : "warn" };
}

function takeBack(): Action {
  return { label: coach.takeBack, run: review };
}

function ofGame(now: Attempt): Said {
  if (refusal.value && refusal.value !== "out-of-moves") {
    return { text: t.refusals[refusal.value], tone: "warn" };
  }
  if (advice.value) return ofAdvice(advice.value, now);
  if (winShown.value) {
    const text = sentences(t.won(now.at), comparison(now.at, shortest.value), milestone(now));
    return { text, tone: "good" };
  }
  if (outcome.value === "out-of-moves" && (atRest.value || refusal.value)) {
    const text = t.refusals["out-of-moves"];
    return { text, tone: "warn", action: now.at > 0 ? takeBack() : undefined };
  }
  if (isEqualSwap(playback.timeline.value, now.at - 1)) return { text: t.equalSwap };
  const found = levelOf(now);
  const note = found?.level.note && translated(found.pack, found.level.note);
  const isNew = (found?.index ?? 0) < LEVELS_WITH_HOW_TO;
  return { text: note || sentences(t.goal(now.puzzle.limit), isNew && t.howTo) };
}

/** The one place where the game speaks: the task, the coach's answer, or how it ended. */
export function Message(): JSX.Element {
  const now = attempt.value;
  const waiting = { text: t.making, action: { label: t.cancel, run: cancelMaking } };
  const { text, tone, action }: Said = making.value || !now ? waiting : ofGame(now);

  function act(): void {
    if (!action?.stays) focusBoard();
    action?.run();
  }

  return (
    <div class={`note play-message ${tone ?? ""}`}>
      <p role="status">{text}</p>
      {action && (
        <Button class="small" onClick={act}>
          {action.label}
        </Button>
      )}
    </div>
  );
}
