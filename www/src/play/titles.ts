import type { Level, Pack } from "mayan-puzzle";
import { doc } from "../state/document";
import { gameName } from "../ui/text/game";
import { language } from "../ui/text/language";
import type { Attempt } from "./game/attempt";
import { spokenDate } from "./levels/dates";
import { CAMPAIGN, packOf, translated } from "./levels/shelf";
import { placeOf } from "./levels/start";
import { t } from "./strings";

/** The level that a game is on, with its pack. */
export function levelOf(attempt: Attempt): { pack: Pack; level: Level; index: number } | undefined {
  const place = placeOf(attempt);
  const pack = place && packOf(place.pack);
  const level = place && pack?.levels[place.index];
  return place && pack && level && { pack, level, index: place.index };
}

/** "Level 3 · Its title". A title that is only the level's number is not said twice. */
export function levelName(pack: Pack, index: number): string {
  const title = translated(pack, pack.levels[index]?.title ?? "");
  const number = t.level(index + 1);
  return ["", String(index + 1), number].includes(title) ? number : `${number} · ${title}`;
}

export function titleOf(attempt: Attempt): string {
  const { source } = attempt;
  const found = levelOf(attempt);
  if (found) return levelName(found.pack, found.index);
  if (source.kind === "daily") return t.dailyOf(spokenDate(source.date, language.value));
  if (source.kind === "generated") return t.generated(t.difficulties[source.difficulty]);
  return doc.value.title || t.thisBoard;
}

/** Where a puzzle belongs: its pack or chapter, its game, or the seed that makes it again. */
export function subtitleOf(attempt: Attempt): string | undefined {
  const { source } = attempt;
  const found = levelOf(attempt);
  if (found) {
    const { pack, level } = found;
    const names = [pack !== packOf(CAMPAIGN) && pack.title, level.chapter];
    return names.flatMap((name) => (name ? translated(pack, name) : [])).join(" · ");
  }
  if (source.kind === "daily") return gameName(source.game);
  return source.kind === "generated" ? t.seed(source.seed) : undefined;
}
