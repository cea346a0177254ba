// What a puzzle is called, and where it is played.

import type { Pack } from "mayan-puzzle";
import { gameName } from "../ui/text/game";
import { language } from "../ui/text/language";
import { spokenDate } from "./daily/dates";
import { keyOf, type Playthrough } from "./game/playthrough";
import { CAMPAIGN } from "./levels/campaign";
import { translated } from "./levels/library";
import { type Chapter, levelOf } from "./levels/order";
import type { Scene } from "./scenery/scene";
import { sceneAt } from "./scenery/scenes";
import { t } from "./strings";

/** A level's own title, unless that is only its number. */
export function levelTitle(pack: Pack, index: number): string | undefined {
  const title = translated(pack, pack.levels[index]?.title ?? "");
  return ["", String(index + 1), t.level(index + 1)].includes(title) ? undefined : title;
}

/** "Level 3 · Squash". */
export function levelName(pack: Pack, index: number): string {
  return [t.level(index + 1), levelTitle(pack, index)].filter(Boolean).join(" · ");
}

export function chapterName(pack: Pack, { title, first, levels }: Chapter): string {
  return title ? translated(pack, title) : t.range(first + 1, first + levels.length);
}

export function titleOf(game: Playthrough): string {
  const { source } = game;
  const found = levelOf(game);
  if (found) return levelName(found.pack, found.index);
  if (source.kind === "daily") return t.dailyOf(spokenDate(source.date, language.value));
  if (source.kind === "generated") return t.generated(t.difficulties[source.difficulty]);
  return t.challenge;
}

/** Where a puzzle belongs: its pack or chapter, its game, or the seed that makes it again. */
export function subtitleOf(game: Playthrough): string | undefined {
  const { source } = game;
  const found = levelOf(game);
  if (found) {
    const { id, pack, level } = found;
    const names = [id !== CAMPAIGN && pack.title, level.chapter];
    return names.flatMap((name) => (name ? translated(pack, name) : [])).join(" · ");
  }
  if (source.kind === "daily") return gameName(source.game);
  return source.kind === "generated" ? t.seed(source.seed) : undefined;
}

/** A level has its chapter's scene. Any other puzzle has one that its blocks pick. */
export function sceneOf(game: Playthrough): Scene {
  const byBlocks = (): number =>
    [...keyOf(game.puzzle)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return sceneAt(levelOf(game)?.chapter.number ?? byBlocks());
}
