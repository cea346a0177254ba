// Keeps the table, the page's board and the address in step.

import { computed, effect, signal, untracked } from "@preact/signals";
import { decode, encode, encodePack, type Puzzle } from "mayan-puzzle";
import { GAMES } from "../model/draft";
import type { Route } from "../platform/address";
import { rewriteAddress, type Visit, visit } from "../state/navigation";
import { toast } from "../ui/notices";
import { complain } from "./actions";
import { type Attempt, isEmpty, keyOf } from "./game/attempt";
import { attempt, clearTable, open, takeOver } from "./game/table";
import { openLevels, openPackMaker, withCampaign, withPackReader } from "./lazy";
import { today } from "./levels/dates";
import { CAMPAIGN, packOf, TRIAL } from "./levels/shelf";
import { cancelMaking, openDaily, openLevel, placeOf, placeToResume } from "./levels/start";
import { t } from "./strings";

/** Set while the level that an address names is on its way. */
export const awaited = signal(false);

function arrived(): void {
  awaited.value = false;
}

function playBoard(puzzle: Puzzle, reloading: boolean): void {
  const now = attempt.peek();
  cancelMaking();
  if (isEmpty(puzzle)) clearTable();
  else if (!now || keyOf(now.puzzle) !== keyOf(puzzle)) open(puzzle, undefined, reloading);
}

/** Opens the level asked for by number, or else the one to carry on with. */
function playPack(pack: string, level: string | null | undefined, keepWin: boolean): void {
  if (level && openLevel({ pack, index: Number(level) - 1 }, keepWin)) return;
  openLevel(placeToResume(pack));
  if (level) toast(t.noSuchLevel(level.slice(0, 20)), { kind: "error", topic: "play" });
  else if (pack === CAMPAIGN) openLevels(pack);
}

function answer({ route, by, handed }: Visit): void {
  const keepWin = by === "return";
  if (handed?.kind === "pack-maker") openPackMaker();
  if (handed?.kind === "game") takeOver(handed.puzzle, handed.moves);
  else if (route.page === "daily") {
    const game = GAMES.find((name) => name === route.game) ?? "mayan";
    openDaily(route.date ?? today(), game, keepWin).catch(complain);
  } else if (route.page === "pack" || handed?.kind === "pack") {
    const level = route.page === "pack" ? route.level : undefined;
    const text = handed?.kind === "pack" ? handed.text : `#${"code" in route && route.code}`;
    awaited.value = true;
    withPackReader(({ takePack }) => {
      const pack = takePack(text, !level);
      if (pack) playPack(pack, level, keepWin);
    }).finally(arrived);
  } else if (route.page === "play" && route.code) {
    try {
      playBoard(decode(`#${route.code}`).puzzle, keepWin);
    } catch (error) {
      complain(error);
    }
  } else if (route.page === "level" || route.page === "play") {
    awaited.value = true;
    withCampaign(() =>
      route.page === "level"
        ? playPack(CAMPAIGN, route.level, keepWin)
        : openLevel(placeToResume()),
    ).finally(arrived);
  }
}

/** A level of a pack that is too large for an address goes by its own code. */
const LONGEST_CODE = 60_000;

/** The route that opens this game again. */
export function routeOf(game: Attempt): Route {
  const { source, puzzle } = game;
  const place = placeOf(game);
  const pack = place && packOf(place.pack);
  if (place && pack && place.pack !== TRIAL) {
    const level = String(place.index + 1);
    if (place.pack === CAMPAIGN) return { page: "level", level };
    const code = encodePack(pack);
    if (code.length <= LONGEST_CODE) return { page: "pack", level, code };
  }
  if (source.kind === "daily") {
    return {
      page: "daily",
      date: source.date,
      game: source.game === "mayan" ? undefined : source.game,
    };
  }
  return { page: "play", code: encode({ puzzle }) };
}

/** It changes with the puzzle and not with each move: browsers ration changes to the address. */
const identity = computed(() => {
  const now = attempt.value;
  return now && JSON.stringify([keyOf(now.puzzle), now.source]);
});

/** Plays what each visit asks for, until the returned function is called. */
export function followPage(): () => void {
  const stopVisits = visit.subscribe(answer);
  const stopAddress = effect(() => {
    const now = identity.value && attempt.peek();
    if (now) untracked(() => rewriteAddress(routeOf(now)));
  });
  return () => {
    stopVisits();
    stopAddress();
    cancelMaking();
  };
}
