// Keeps the table, the page's board and the address in step.

import { computed, effect, signal, untracked } from "@preact/signals";
import { encode, encodePack, type Puzzle } from "mayan-puzzle";
import { countBlocks, GAMES, sameDraft } from "../model/draft";
import { setAddress } from "../platform/address";
import { draft, openShared, puzzle as pagePuzzle, SAMPLE, undo } from "../state/document";
import { type PlayRequest, playRequest } from "../state/view";
import { toastAboutBoard } from "../ui/board-notices";
import { toast } from "../ui/notices";
import { complain } from "./actions";
import { type Attempt, isEmpty, keyOf } from "./game/attempt";
import { latestLevel } from "./game/saved";
import { attempt, clearTable, open, takeOver } from "./game/table";
import { openLevels, withCampaign, withPackReader } from "./lazy";
import { today } from "./levels/dates";
import { CAMPAIGN, packOf, TRIAL } from "./levels/shelf";
import { cancelMaking, openDaily, openLevel, placeOf, placeToResume } from "./levels/start";
import { t } from "./strings";
import { titleOf } from "./titles";

/** A reload shows a win again, where a fresh visit to the same puzzle starts a new game. */
let reloading = performance
  .getEntriesByType("navigation")
  .some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

/** Set while the level that an address names is on its way. */
export const awaited = signal(false);

function arrived(): void {
  awaited.value = false;
}

function playBoard(puzzle: Puzzle | undefined): void {
  const now = attempt.peek();
  cancelMaking();
  if (!puzzle || isEmpty(puzzle)) clearTable();
  else if (!now || keyOf(now.puzzle) !== keyOf(puzzle)) open(puzzle, undefined, reloading);
}

/** Opens the level asked for by number, or else the one to carry on with. */
function playPack(pack: string, level: string | null | undefined, keepWin: boolean): void {
  if (level && openLevel({ pack, index: Number(level) - 1 }, keepWin)) return;
  openLevel(placeToResume(pack));
  if (level) toast(t.noSuchLevel(level.slice(0, 20)), { kind: "error", topic: "play" });
  else if (pack === CAMPAIGN) openLevels(pack);
}

function answer(request: PlayRequest): void {
  if ("puzzle" in request) {
    const { puzzle, moves } = request;
    if (moves && !isEmpty(puzzle)) takeOver(puzzle, moves);
    else playBoard(puzzle);
    return;
  }
  const query = "url" in request ? request.url.searchParams : undefined;
  if (query?.has("daily")) {
    const game = GAMES.find((name) => name === query.get("for")) ?? "mayan";
    openDaily(query.get("daily") || today(), game, reloading).catch(complain);
    return;
  }
  const level = query?.get("level");
  const keepWin = reloading;
  awaited.value = true;
  if (query && !query.has("pack")) {
    withCampaign(() => playPack(CAMPAIGN, level, keepWin)).finally(arrived);
    return;
  }
  withPackReader(({ takePack }) => {
    const pack = takePack("url" in request ? request.url.hash : request.text, !level);
    if (pack) playPack(pack, level, keepWin);
    else if (!attempt.peek()) playBoard(pagePuzzle.peek());
  }).finally(arrived);
}

/** A level of a pack that is too large for an address goes by its own code. */
const LONGEST_CODE = 60_000;

/** The query and code of the address that opens this game again. */
export function addressOf(game: Attempt): [query: Record<string, string>, code: string] {
  const { source, puzzle } = game;
  const place = placeOf(game);
  const pack = place && packOf(place.pack);
  if (place && pack && place.pack !== TRIAL) {
    const level = String(place.index + 1);
    if (place.pack === CAMPAIGN) return [{ level }, ""];
    const code = encodePack(pack);
    if (code.length <= LONGEST_CODE) return [{ pack: "", level }, code];
  }
  if (source.kind === "daily") {
    return [{ daily: source.date, ...(source.game !== "mayan" && { for: source.game }) }, ""];
  }
  // The page's own board keeps its goal, so that a reload finds it unchanged.
  return [{ play: "" }, encode({ puzzle: onPage(game) ?? puzzle })];
}

function onPage({ puzzle }: Attempt): Puzzle | undefined {
  const shown = pagePuzzle.peek();
  return shown && keyOf(shown) === keyOf(puzzle) ? shown : undefined;
}

/** It changes with the puzzle and not with each move: browsers ration changes to the address. */
const identity = computed(() => {
  const now = attempt.value;
  return now && JSON.stringify([keyOf(now.puzzle), now.source]);
});

/** The last level that was put on the page's board. Like the sample, it is nobody's work. */
let handed = SAMPLE;

/** All tabs show one board, so a level that is left for another tab goes along. */
function handBack(): void {
  const now = attempt.peek();
  if (!now || onPage(now)) return;
  const old = draft.peek();
  const wasWork = countBlocks(old.cells) > 0 && !sameDraft(old, handed);
  openShared({ puzzle: now.puzzle }, titleOf(now));
  handed = draft.peek();
  if (wasWork) toastAboutBoard(t.followed, { action: { label: t.bringBack, run: undo } });
}

/** Plays what is asked for, or else the page's board, until the returned function is called. */
export function followPage(): () => void {
  const stopBoard = pagePuzzle.subscribe((puzzle) => {
    if (!playRequest.peek()) playBoard(puzzle);
  });
  const stopRequests = playRequest.subscribe((request) => {
    if (!request) return;
    playRequest.value = undefined;
    answer(request);
  });
  const stopAddress = effect(() => {
    const now = identity.value && attempt.peek();
    if (!now) return;
    untracked(() => setAddress(...addressOf(now)));
    // On a phone, the buttons that bring a new puzzle are far below the board.
    scrollTo(0, 0);
  });
  // Someone who has played a level is offered the next by its number.
  if (latestLevel()) withCampaign();
  reloading = false;
  return () => {
    stopBoard();
    stopRequests();
    stopAddress();
    cancelMaking();
    handBack();
  };
}
