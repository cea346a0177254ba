// Opens what each address asks for, and takes the player from one screen to another.

import { computed, signal } from "@preact/signals";
import { decode, type Game, type Puzzle } from "mayan-puzzle";
import { GAMES } from "../model/draft";
import { placeOf } from "../platform/address";
import { go, rewriteAddress, type Visit, visit } from "../state/navigation";
import { closeDialogs } from "../ui/dialogs";
import { reportFailure } from "../ui/Guard";
import { t as ui } from "../ui/strings";
import { errorText } from "../ui/text/errors";
import { today } from "./daily/today";
import { showPackMaker } from "./dialogs";
import { closeGame, current, openGame, takeOver } from "./game/current";
import { isEmpty, keyOf, type Source } from "./game/playthrough";
import { hasEverWon } from "./game/progress";
import { latestLevel, savedGame } from "./game/saved";
import { cancelMaking, makeDaily, type SourcedPuzzle } from "./generate/making";
import { CAMPAIGN, campaign } from "./levels/campaign";
import { levelAt, levelOf, levelToContinue, type PackLevel } from "./levels/order";
import { dismissProblem, reportProblem } from "./problems";
import { dailyRoute, MAP, routeOf } from "./routes";
import { t } from "./strings";

/** Set while the puzzle that an address names is being loaded or made. */
const waiting = signal(true);
/** Set while the address follows a game that is open already. */
let leading = false;

export const screen = computed(() => {
  if (current.value) return "game";
  return waiting.value ? "waiting" : "map";
});

function puzzleOfLevel({ id, index, level }: PackLevel): SourcedPuzzle {
  return { puzzle: level.puzzle, source: { kind: "level", pack: id, index } };
}

/** Opens a puzzle. From the map, Back returns there; one puzzle takes the place of another. */
export function goToPuzzle(next: SourcedPuzzle): void {
  const isOnMap = !current.peek();
  cancelMaking();
  dismissProblem();
  closeDialogs();
  openGame(next.puzzle, next.source);
  leading = true;
  if (isOnMap) go(routeOf(next));
  else rewriteAddress(routeOf(next));
  leading = false;
}

export function goToLevel(level: PackLevel | undefined): void {
  if (level) goToPuzzle(puzzleOfLevel(level));
}

export function goToDaily(date: string, game: Game): void {
  closeDialogs();
  go(dailyRoute(date === today() ? undefined : date, game));
}

export function goToMap(): void {
  closeDialogs();
  go(MAP);
}

/** A board that arrives bare may be a level, a daily or a new puzzle that was played before. */
function sourceOf(puzzle: Puzzle): Source {
  const saved = savedGame(puzzle);
  const isLost = saved?.source.kind === "level" && !levelOf(saved);
  if (saved && saved.source.kind !== "board" && !isLost) return saved.source;
  const key = keyOf(puzzle);
  const index = campaign().levels.findIndex((level) => keyOf(level.puzzle) === key);
  return index < 0 ? { kind: "board" } : { kind: "level", pack: CAMPAIGN, index };
}

/** Opens the level of a pack that an address names, or else the one to carry on with. */
function openLevel(id: string, number: string | undefined, keepWin: boolean): void {
  const asked = number === undefined ? undefined : levelAt(id, Number(number) - 1);
  if (number && !asked) reportProblem(t.noSuchLevel(number.slice(0, 20)));
  const level = asked ?? levelToContinue(id);
  if (!level) return;
  const opened = puzzleOfLevel(level);
  openGame(opened.puzzle, opened.source, keepWin && asked !== undefined);
  rewriteAddress(routeOf(opened));
}

function isNewcomer(): boolean {
  return !hasEverWon() && !latestLevel(CAMPAIGN);
}

async function openPack(arrival: Visit, text: string, number?: string): Promise<void> {
  const reader = await import("./packs/open").catch(() => reportFailure(ui.notLoaded));
  if (!reader || visit.peek() !== arrival) return;
  const returned = arrival.by === "return";
  const id = reader.openPack(text, { keep: !returned, greet: !number });
  if (id) openLevel(id, number, returned);
}

/** Returns a promise only if the puzzle takes time, so that others open without a blank frame. */
function open(arrival: Visit): Promise<void> | undefined {
  const { route, by, handed } = arrival;
  const keepWin = by === "return";
  if (handed?.kind === "pack") return openPack(arrival, handed.text);
  if (route.page === "pack") return openPack(arrival, `#${route.code}`, route.level);
  if (route.page === "daily") {
    const game = GAMES.find((name) => name === route.game) ?? "mayan";
    // The address is left as it is: without a date, it must give the next day's puzzle tomorrow.
    return makeDaily(route.date ?? today(), game).then(
      (made) => made && openGame(made.puzzle, made.source, true),
    );
  }
  if (handed?.kind === "pack-maker") showPackMaker();
  else if (handed?.kind === "game") {
    const { puzzle, moves } = handed;
    if (isEmpty(puzzle)) return void reportProblem(t.empty);
    const source = sourceOf(puzzle);
    if (moves.length > 0) takeOver(puzzle, source, moves);
    else openGame(puzzle, source);
    rewriteAddress(routeOf({ puzzle, source }));
  } else if (route.page === "play" && route.code) {
    const { puzzle } = decode(`#${route.code}`);
    if (isEmpty(puzzle)) reportProblem(t.empty);
    else openGame(puzzle, sourceOf(puzzle), keepWin);
  } else if (route.page === "level" && route.level) openLevel(CAMPAIGN, route.level, keepWin);
  else if (route.page === "play" && isNewcomer()) openLevel(CAMPAIGN, "1", false);
  return undefined;
}

async function follow(arrival: Visit): Promise<void> {
  if (leading) return;
  cancelMaking();
  dismissProblem();
  closeGame();
  if (placeOf(arrival.route) !== "play") return;
  waiting.value = true;
  try {
    const slow = open(arrival);
    if (slow) await slow;
  } catch (error) {
    if (visit.peek() === arrival) reportProblem(errorText(error));
  }
  if (visit.peek() === arrival) waiting.value = false;
}

/** Acts on each visit, until the returned function is called. */
export function followVisits(): () => void {
  const stop = visit.subscribe(follow);
  return () => {
    stop();
    cancelMaking();
    dismissProblem();
    closeGame();
    waiting.value = true;
  };
}
